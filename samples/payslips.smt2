; Recover the bands of an income tax from payslips. The rows of payslips.csv are synthetic.
;
;     repsel solve payslips.smt2 payslips.csv --certify

; A constant that is named like a column takes each row's value. Letter case does not matter, and
; the spreadsheet's other columns (Slip, Month, Team) are carried along.
(declare-const gross Int)     ; pay for the month
(declare-const member Bool)   ; of the union, whose dues are withheld too
(declare-const withheld Real) ; what was kept back, to the cent

; Every other constant is a hole. Within a band the tax is a percentage of the whole pay, less a
; fixed relief. Written so, no hole multiplies another, which keeps the solver fast.
(declare-const basic_rate Int)
(declare-const basic_relief Real)
(declare-const higher_rate Int)
(declare-const higher_relief Real)
(declare-const top_rate Int)
(declare-const top_relief Real)
(declare-const dues Real)

; What is known beforehand. Bounds keep the guesses sensible.
(assert (< 0 basic_rate higher_rate top_rate 70))
(assert (< 0.0 basic_relief higher_relief top_relief 3000.0))
(assert (<= 0.0 dues 50.0))

; The rates rise, so the band that applies is the one that asks for the most.
(define-fun larger ((a Real) (b Real)) Real (ite (< a b) b a))
(define-fun band ((rate Int) (relief Real)) Real (- (/ (to_real (* rate gross)) 100.0) relief))
(define-fun tax () Real
  (larger (larger 0.0 (band basic_rate basic_relief))
          (larger (band higher_rate higher_relief) (band top_rate top_relief))))

; What must hold in every row.
(assert (= withheld (+ tax (ite member dues 0.0))))

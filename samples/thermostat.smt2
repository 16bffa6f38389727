; Recover a thermostat's rule from a week of its log. The rows of thermostat.csv are synthetic.
;
;     repsel solve thermostat.smt2 thermostat.csv --certify

; The columns. The log's time is not used.
(declare-const room Real)   ; degrees, to a tenth
(declare-const target Real) ; what the schedule asks for
(declare-const away Bool)   ; nobody is at home
(declare-const was_on Bool) ; the heating, a quarter of an hour ago
(declare-const on Bool)     ; and now

; The holes, in tenths of a degree. As Reals they would narrow to ranges, and never to one value.
(declare-const start_below Int) ; the heating starts this far below the aim...
(declare-const stop_above Int)  ; ...and stops this far above it
(declare-const setback Int)     ; how much lower the aim is when nobody is at home
(declare-const frost_guard Int) ; below this it always heats

(assert (and (<= 0 start_below 30) (<= 0 stop_above 30) (<= 0 setback 80)))
; The room is never this cold in the log, so the table leaves frost_guard open. repsel says so.
(assert (<= 0 frost_guard 100))

(define-fun degrees ((tenths Int)) Real (/ (to_real tenths) 10.0))
(define-fun aim () Real (ite away (- target (degrees setback)) target))

; What must hold in every row.
(assert (= on (or (< room (degrees frost_guard))
                  (< room (ite was_on (+ aim (degrees stop_above)) (- aim (degrees start_below)))))))

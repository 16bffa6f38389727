; Recover the layout of a converter's control register from the words that its driver writes.
; The rows of register.csv are synthetic.
;
;     repsel solve register.smt2 register.csv --certify

; The columns: four settings, and the word that was seen on the bus. Bit-vectors may be written
; in decimal or in hex.
(declare-const chan (_ BitVec 8))
(declare-const gain (_ BitVec 8))
(declare-const rate (_ BitVec 8))
(declare-const loop Bool)
(declare-const word (_ BitVec 24))

; The holes: the bit at which each field begins, and the bits that are set in every word.
(declare-const chan_at (_ BitVec 8))
(declare-const gain_at (_ BitVec 8))
(declare-const rate_at (_ BitVec 8))
(declare-const loop_at (_ BitVec 8))
(declare-const always_set (_ BitVec 24))

(define-fun inside ((at (_ BitVec 8))) Bool (bvult at #x18))
(assert (and (inside chan_at) (inside gain_at) (inside rate_at) (inside loop_at)))

(define-fun field ((value (_ BitVec 8)) (at (_ BitVec 8))) (_ BitVec 24)
  (bvshl ((_ zero_extend 16) value) ((_ zero_extend 16) at)))

; What must hold in every row.
(assert (= word (bvor always_set
                      (field chan chan_at)
                      (field gain gain_at)
                      (field rate rate_at)
                      (field (ite loop #x01 #x00) loop_at))))

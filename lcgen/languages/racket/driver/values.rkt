#lang racket/base
;; The way from JSON to values and back. Calls no solution.

(require "nodes.rkt")
(provide decode encode)

(define most-nodes 2000000)

(define (item-kind kind)
  (define end (- (string-length kind) 2))
  (and (eqv? (string-ref kind end) #\[) (substring kind 0 end)))

;; Returns the procedure that makes an argument of this kind.
(define (decoder kind)
  (case kind
    [("double") exact->inexact]
    [("char") (lambda (text) (string-ref text 0))]
    [("list_node") (lambda (items) (foldr list-node #f items))]
    [("tree_node") (lambda (items) (level-order->tree (list->vector items)))]
    [("int[]" "long[]" "string[]" "bool[]") values]
    [else (if (item-kind kind)
              (let ([decode-item (decoder (item-kind kind))]) (lambda (items) (map decode-item items)))
              values)]))

(define (decode value kind)
  ((decoder kind) value))

;; Builds from the last node up, in place: the children of the nth node are at 2n - 1 and 2n.
(define (level-order->tree items)
  (define (at index) (and (< index (vector-length items)) (vector-ref items index)))
  (for/fold ([rank (for/sum ([item (in-vector items)]) (if (number? item) 1 0))])
            ([index (in-range (sub1 (vector-length items)) -1 -1)])
    (define item (at index))
    (vector-set! items index (and (number? item) (tree-node item (at (sub1 (* 2 rank))) (at (* 2 rank)))))
    (if (number? item) (sub1 rank) rank))
  (at 0))

;; Returns a copy of `value` that JSON can hold. What does not fit its kind is shown as Racket prints it.
(define (encode value kind)
  (cond
    [(and (fixnum? value) (equal? kind "int")) value]
    [(equal? kind "void") 'null]
    [(equal? kind "list_node") (filter number? (breadth-first value list-node-val list-node-next))]
    [(equal? kind "tree_node") (breadth-first value tree-node-val tree-node-left tree-node-right)]
    ;; The one type of a problem's own that Racket meets is a nested integer, which calls.rktl has made plain.
    [(and (list? value) (equal? kind "other")) (encode value "other[]")]
    [(and (list? value) (item-kind kind)) => (lambda (kind) (map (lambda (item) (encode item kind)) value))]
    [(or (exact-integer? value) (boolean? value)) value]
    ;; LeetCode prints 5.0 as it is, and so refuses it where 5 is expected.
    [(and (flonum? value) (member kind '("int" "long"))) (format "~v, which is not an exact integer" value)]
    [(rational? value) (exact->inexact value)]
    [(string? value) (string-copy value)]
    [(char? value) (string value)]
    [else (format "~v" value)]))

;; Returns the values that the links lead through, with null for each link to nothing.
(define (breadth-first first value-of . links)
  (let walk ([level (list first)] [found '()] [count 0])
    (when (> count most-nodes) (error "the returned nodes form a cycle"))
    (when (ormap (lambda (node) (or (list? node) (vector? node))) level)
      (error "the result has a list where a node is due. Return linked nodes, and #f for no node."))
    (if (null? level)
        (reverse found)
        (walk (for*/list ([node (in-list level)] #:when node [link (in-list links)]) (link node))
              (for/fold ([found found]) ([node (in-list level)])
                (cons (if node (encode (value-of node) "int") 'null) found))
              (+ count (length level))))))

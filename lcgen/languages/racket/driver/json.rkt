#lang racket/base
;; Reads and writes JSON. It trusts its input, which the judge wrote, and is many times quicker than Racket's library.

(require racket/fixnum)
(provide for-each-json write-json)

;; Calls `use` with each value in a file. An object is a hash with symbols for keys, and null is the symbol.
(define (for-each-json use path)
  (define text (file->bytes path))
  (define at 0)
  (define (here) (integer->char (bytes-ref text at)))
  (define (skip! count [result (void)]) (set! at (fx+ at count)) result)
  (define (peek)
    (case (here) [(#\, #\: #\space #\newline) (skip! 1) (peek)] [else (here)]))
  (define (value)
    (case (peek)
      [(#\[) (skip! 1) (items #\])]
      [(#\{) (skip! 1) (object (items #\}))]
      [(#\") (skip! 1) (quoted at #f)]
      [(#\n) (skip! 4 'null)]
      [(#\t) (skip! 4 #t)]
      [(#\f) (skip! 5 #f)]
      [(#\-) (skip! 1) (- (number at 0))]
      [else (number at 0)]))
  (define (items closer)
    (let more ([found '()])
      (if (eqv? (peek) closer) (skip! 1 (reverse found)) (more (cons (value) found)))))
  (define (number start size)
    (define digit (fx- (bytes-ref text at) 48))
    (cond
      [(fx<= 0 digit 9) (skip! 1) (number start (+ (* size 10) digit))]
      [(memv (here) '(#\. #\e))
       (set! at (caar (regexp-match-positions #rx#"[],]" text at)))
       (string->number (bytes->string/latin-1 text #f start at))]
      [else size]))
  (define (quoted start is-escaped)
    (case (here)
      [(#\\) (skip! 2) (quoted start #t)]
      [(#\")
       ;; Every escape that the judge writes is one of Racket's too.
       (skip! 1 (if is-escaped
                    (string-copy (read (open-input-bytes (subbytes text (sub1 start) (add1 at)))))
                    (bytes->string/utf-8 text #f start at)))]
      [else (skip! 1) (quoted start is-escaped)]))
  (let more ()
    (when (< (add1 at) (bytes-length text))
      (use (value))
      (more))))

(define (object parts)
  (if (null? parts) (hasheq) (hash-set (object (cddr parts)) (string->symbol (car parts)) (cadr parts))))

(define (file->bytes path)
  (call-with-input-file path
    (lambda (file) (apply bytes-append (for/list ([part (in-port (lambda (_) (read-bytes 65536 file)) file)]) part)))))

(define (write-json value out)
  (cond
    [(list? value)
     (write-bytes #"[" out)
     (for ([item (in-list value)] [place (in-naturals)])
       (unless (zero? place) (write-bytes #"," out))
       (write-json item out))
     (write-bytes #"]" out)]
    [(number? value) (write-string (number->string value) out)]
    [(string? value)
     (write-bytes #"\"" out)
     (write-string (if (for/or ([letter (in-string value)]) (needs-escape? letter)) (escaped value) value) out)
     (write-bytes #"\"" out)]
    [else (write-bytes (case value [(#t) #"true"] [(#f) #"false"] [else #"null"]) out)]))

(define (needs-escape? letter)
  (or (char<? letter #\space) (eqv? letter #\") (eqv? letter #\\)))

(define (escaped text)
  (define (code letter) (string-append "\\u" (substring (number->string (+ #x10000 (char->integer letter)) 16) 1)))
  (apply string-append (for/list ([letter (in-string text)]) (if (needs-escape? letter) (code letter) (string letter)))))

! `n` is stored under one alias tag, and loaded under another that excludes it.
integer function twice(n)
  integer, value :: n
  twice = 2 * n
end

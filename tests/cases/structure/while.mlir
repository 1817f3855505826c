// Clean: the results need not have the types of the inits.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %c : i1
  }
  return
}

// -----

// The test passes two values for one result.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %n, %n : index, index
  } do {
  ^bb0(%b: index):
    scf.yield %c : i1
  }
  return
}

// -----

// The test passes another type.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %a : i1
  } do {
  ^bb0(%b: index):
    scf.yield %c : i1
  }
  return
}

// -----

// The body takes another type.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %n : index
  } do {
  ^bb0(%b: i32):
    scf.yield %c : i1
  }
  return
}

// -----

// The body yields too much.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %c, %c : i1, i1
  }
  return
}

// -----

// The body yields another type.
func.func @f(%c: i1, %n: index) {
  %w = scf.while (%a = %c) : (i1) -> index {
    scf.condition(%a) %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %n : index
  }
  return
}

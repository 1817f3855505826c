%outer = arith.constant 0 : i32
func.func @faults(%c: i1) {
  my.use %outer, %nowhere
  %pair:2 = my.two : i32, i32
  my.use %pair#1, %pair#5
  scf.if %undefined {
    %inner = my.make : i32
  }
  my.use %inner
  cf.cond_br %c, ^later, ^never
^earlier:
  my.use %forward
  return
^later:
  %same = scf.execute_region -> i32 {
    %same = my.make : i32
    scf.yield %same : i32
  }
  %forward = my.make : i32
  my.isolated {
    %same = my.shadows %c : i32
    my.use %same
  }
  cf.br ^earlier
}
func.func @assignments(%a: memref<i32>, %step: i32) {
  omp.wsloop linear(%a = %step : memref<i32>) private(@p %a -> %own : memref<i32>) {
    my.use %own
  }
  omp.task depend(taskdependin -> %undefined : memref<i32>) { omp.terminator }
  my.loop (%i = %also_undefined) { my.use %i }
  return
}
func.func @numbers() {
  %4000000000 = my.make : i32
  %900 = my.make : i32
  %1 = my.make : i32
  %01 = my.make : i32
  my.use %01, %1, %900, %4000000000
  return
}

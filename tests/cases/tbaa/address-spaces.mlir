// A pointer has the size of its address space, or else of the default one. Only `@wide` stores over the integer.

#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#ptr = #llvm.tbaa_type_desc<id = "any pointer", members = {<#root, 0>}>
#ti = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#tp = #llvm.tbaa_tag<base_type = #ptr, access_type = #ptr, offset = 0>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>>} {
  llvm.func @narrow(%s: !llvm.ptr, %p: !llvm.ptr<3>) -> i32 {
    %n = llvm.getelementptr inbounds %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %p, %s {tbaa = [#tp]} : !llvm.ptr<3>, !llvm.ptr
    %y = llvm.load %n {tbaa = [#ti]} : !llvm.ptr -> i32
    llvm.return %y : i32
  }
  llvm.func @wide(%s: !llvm.ptr, %p: !llvm.ptr<1>) -> i32 {
    %n = llvm.getelementptr inbounds %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %p, %s {tbaa = [#tp]} : !llvm.ptr<1>, !llvm.ptr
    %y = llvm.load %n {tbaa = [#ti]} : !llvm.ptr -> i32
    llvm.return %y : i32
  }
}

llvm.func @_Znwm(i64) -> !llvm.ptr
llvm.func @_ZdlPv(!llvm.ptr)
llvm.func @_ZNSt8__detail15_List_node_base7_M_hookEPS0_(!llvm.ptr, !llvm.ptr)
llvm.func @_ZNSt8__detail15_List_node_base9_M_unhookEv(!llvm.ptr)
llvm.func @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1, !llvm.ptr, !llvm.ptr, !llvm.ptr)
llvm.func @enrol(!llvm.ptr)
llvm.func @personality(...) -> i32

// Clean: the list and the tree keep their nodes.
llvm.func @linked(%list: !llvm.ptr, %tree: !llvm.ptr, %left: i1) {
  %size = llvm.mlir.constant(40 : i64) : i64
  %a = llvm.call @_Znwm(%size) : (i64) -> !llvm.ptr
  llvm.call @_ZNSt8__detail15_List_node_base7_M_hookEPS0_(%a, %list) : (!llvm.ptr, !llvm.ptr) -> ()
  %b = llvm.call @_Znwm(%size) : (i64) -> !llvm.ptr
  llvm.call @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(%left, %b, %tree, %tree)
    : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// Clean: taking the first node out changes the head.
llvm.func @pop_two(%list: !llvm.ptr) {
  %first = llvm.load %list : !llvm.ptr -> !llvm.ptr
  llvm.call @_ZNSt8__detail15_List_node_base9_M_unhookEv(%first) : (!llvm.ptr) -> ()
  llvm.call @_ZdlPv(%first) : (!llvm.ptr) -> ()
  %second = llvm.load %list : !llvm.ptr -> !llvm.ptr
  llvm.call @_ZNSt8__detail15_List_node_base9_M_unhookEv(%second) : (!llvm.ptr) -> ()
  llvm.call @_ZdlPv(%second) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @freed_first(%list: !llvm.ptr) {
  %first = llvm.load %list : !llvm.ptr -> !llvm.ptr
  llvm.call @_ZdlPv(%first) : (!llvm.ptr) -> ()
  llvm.call @_ZNSt8__detail15_List_node_base9_M_unhookEv(%first) : (!llvm.ptr) -> ()
  llvm.return
}

// A function with no body may keep the result of an `invoke` too, so this is only a `may`.
llvm.func @handed_on() attributes {personality = @personality} {
  %size = llvm.mlir.constant(24 : i64) : i64
  %node = llvm.invoke @_Znwm(%size) to ^made unwind ^thrown : (i64) -> !llvm.ptr
^made:
  llvm.call @enrol(%node) : (!llvm.ptr) -> ()
  llvm.return
^thrown:
  %exception = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %exception : !llvm.struct<(ptr, i32)>
}

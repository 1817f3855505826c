// A function's name says what must be found in it: a `must`, a `may`, or, with any other prefix, nothing.
// clang -O2 -Xclang -disable-llvm-passes -S -emit-llvm conflicts.c -o - | opt -passes=sroa -S | mlir-translate --import-llvm
struct P { int x, y; };
struct M { int k; float f; };
struct V { float v[4]; int n; };
long wide;
void touch(void *), unrelated(void);

int must_same_index(void *p, int i) { ((float *)p)[i] = 1; return ((int *)p)[i]; }
int must_scaled_index(void *p, long i) { ((double *)p)[i] = 1; return ((int *)p)[2 * i + 1]; }
int must_byte_offset(char *b, long o) { *(float *)(b + o) = 1; return *(int *)(b + o); }
int must_shifted_struct(struct P *p) { p->y = 7; return ((struct P *)((char *)p + 4))->x; }
int must_global(void) { wide = 1; unrelated(); return ((int *)&wide)[1]; }
int must_both_branches(float *p, int c) { if (c) *p = 1; else *(short *)p = 2; return *(int *)p; }
int must_before_loop(float *p, int n) { int r = 0; *p = 1; while (n--) r += *(int *)p; return r; }
long must_partly_overwritten(void *p) { *(double *)p = 1; *(char *)p = 0; return *(long *)p; }
int peek(float *x) { return *x; }
int must_past_reader(float *p) { *p = 1; peek(p); return *(int *)p; }

int may_other_index(void *p, int i, int j) { ((float *)p)[i] = 1; return ((int *)p)[j]; }
int may_fixed_index(void *p, int i) { ((float *)p)[3] = 1; return ((int *)p)[i]; }
int may_inside_array(struct V *s, int i) { s->v[i] = 1; return ((struct P *)s)->y; }
int may_one_branch(int *p, int c) { *p = 1; if (c) *(float *)p = 2; return *p; }
int may_chosen_store(int *p, float *o, int c) { *(c ? (float *)p : o) = 1; return *p; }
int may_next_round(int *p, int n) { int r = 0; while (n--) { r += *p; *(float *)p = r; } return r; }
int may_two_calls_down(int *i, float *x) { *x = 2; return i[1]; }
int middle(void *a, void *b) { return may_two_calls_down(a, b); }
int outer(void *p) { return middle(p, (int *)p + 1); }
long may_passed_global(float *x) { *x = 2; return wide; }
long passes_global(void) { return may_passed_global((float *)&wide); }

float fine_other_field(struct M *m, int i, int j) { m[i].k = 1; return m[j].f + m[3].f; }
int fine_after_array(struct V *s, int i) { float *v = s->v; v[i] = 1; return s->n; }
int fine_next_element(void *p, long i) { ((float *)p)[i] = 1; return ((int *)p)[i + 1]; }
int fine_header(int *m, int i) { *m = 4; ((float *)(m + 1))[i] = 1; return *m; }
int fine_workspace(int *a, int n, int i, int j) { ((float *)(a + n))[j] = 2; return a[i]; }
int fine_arena(char *m, long a, long b) { *(float *)(m + a) = 2; return *(int *)(m + b); }
int fine_overwritten(void *m, int c) { *(float *)m = 1; if (c) *(int *)m = 1; else *(int *)m = 2; return *(int *)m; }
int fine_bytewise(char *c) { *(float *)c = 1; c[0] = c[1] = c[2] = c[3] = 0; return *(int *)c; }
int fine_cleared(void *m) { *(float *)m = 1; __builtin_memset(m, 0, 16); return *(int *)m; }
int fine_handed_on(void *m) { *(float *)m = 1; touch(m); return *(int *)m; }
int fine_refilled(void *m, int n) { *(float *)m = 1; for (int i = 0; i < n; i++) ((int *)m)[i] = i; return *(int *)m; }
void fine_converted(void *m, int n) { for (int i = 0; i < n; i++) ((float *)m)[i] = ((int *)m)[i]; }
void fine_walked(void *m, int n) { for (int *p = m; n--; p++) *(float *)p = *p; }
int fine_apart(int *i, float *x) { *x = 2; return *i; }
int passes_fields(struct M *m, int i) { return fine_apart(&m->k, &m->f) + fine_apart(&m[i].k, &m[0].f); }
int fine_third(float *x, int *j, int *i) { *x = 1; *j = 2; return *i; }
int passes_thrice(void *p) { return fine_third(p, p, p); }

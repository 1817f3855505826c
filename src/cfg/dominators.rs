//! Dominator trees by Semi-NCA, which stays near linear where many blocks share an exit.

use super::grouped::Grouped;

/// A node's subtree in the dominator tree: the nodes numbered from `first`, its own number, to `last`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Subtree {
    /// 0 for a node that cannot be reached.
    pub(crate) first: u32,
    pub(crate) last: u32,
}

/// The subtree of each node, where control starts at every one of `roots`.
pub(crate) fn subtrees(nodes: usize, roots: &[u32], edges: &[(u32, u32)]) -> Vec<Subtree> {
    // Nodes go by their depth-first numbers from here on. Number 0 stands above the roots.
    let successors = Grouped::new(nodes, edges.iter().copied());
    let mut numbers = vec![0; nodes];
    let mut parents = vec![0];
    let mut stack: Vec<_> = roots.iter().map(|&root| (root, 0)).collect();
    while let Some((node, parent)) = stack.pop() {
        if numbers[node as usize] == 0 {
            let number = parents.len() as u32;
            numbers[node as usize] = number;
            parents.push(parent);
            stack.extend(
                successors
                    .get(node as usize)
                    .iter()
                    .rev()
                    .map(|&next| (next, number)),
            );
        }
    }
    let number = |node: u32| numbers[node as usize];
    let reversed = (edges.iter().map(|&(from, to)| (number(to), number(from))))
        .filter(|&(_, from)| from > 0)
        .chain(roots.iter().map(|&root| (number(root), 0)));
    let predecessors = Grouped::new(parents.len(), reversed);
    let numbered = number_tree(&immediate_dominators(parents, &predecessors));
    numbers.iter().map(|&it| numbered[it as usize]).collect()
}

/// The parent of each node in the trees that [`subtrees`] gave.
pub(crate) fn parents(trees: &[Subtree]) -> Vec<Option<u32>> {
    let mut in_order: Vec<_> = (0..).zip(trees).filter(|(_, it)| it.first > 0).collect();
    in_order.sort_unstable_by_key(|(_, subtree)| subtree.first);
    let mut parents = vec![None; trees.len()];
    let mut ancestors: Vec<(u32, u32)> = Vec::new();
    for (node, subtree) in in_order {
        while ancestors
            .pop_if(|(_, last)| *last < subtree.first)
            .is_some()
        {}
        parents[node as usize] = ancestors.last().map(|&(parent, _)| parent);
        ancestors.push((node, subtree.last));
    }
    parents
}

/// A graph turned round and cut into parts with one root each, so that its dominators are post-dominators.
pub(crate) struct Reversed {
    pub(crate) roots: Vec<u32>,
    pub(crate) root_of: Vec<u32>,
    pub(crate) edges: Vec<(u32, u32)>,
}

impl Reversed {
    /// `edges` are turned round already. A main program may end in a `stop`, and a server never ends, so a node
    /// that leads to none of `exits` goes with the last node that it does lead to.
    pub(crate) fn new(
        nodes: usize,
        exits: impl Iterator<Item = u32>,
        mut edges: Vec<(u32, u32)>,
    ) -> Self {
        const NONE: u32 = u32::MAX;
        let predecessors = Grouped::new(nodes, edges.iter().copied());
        let mut root_of = vec![NONE; nodes];
        let mut waiting = Vec::new();
        for root in exits.chain((0..nodes as u32).rev()) {
            waiting.push(root);
            while let Some(node) = waiting.pop() {
                if root_of[node as usize] == NONE {
                    root_of[node as usize] = root;
                    waiting.extend(predecessors.get(node as usize));
                }
            }
        }
        edges.retain(|&(to, from)| root_of[to as usize] == root_of[from as usize]);
        edges.sort_unstable();
        let roots = (0..nodes as u32).filter(|&it| root_of[it as usize] == it);
        Self {
            roots: roots.collect(),
            root_of,
            edges,
        }
    }
}

fn immediate_dominators(parents: Vec<u32>, predecessors: &Grouped<u32>) -> Vec<u32> {
    let count = parents.len() as u32;
    let mut semi: Vec<u32> = (0..count).collect();
    // The least semidominator on the way from each node up to its entry in `ancestors`.
    let mut least = semi.clone();
    let mut ancestors = parents.clone();
    let mut path = Vec::new();
    for node in (1..count).rev() {
        for &predecessor in predecessors.get(node as usize) {
            let mut top = predecessor as usize;
            while top as u32 > node && ancestors[top] > node {
                path.push(top);
                top = ancestors[top] as usize;
            }
            while let Some(below) = path.pop() {
                least[below] = least[below].min(least[top]);
                ancestors[below] = ancestors[top];
                top = below;
            }
            semi[node as usize] = semi[node as usize].min(least[predecessor as usize]);
        }
        least[node as usize] = semi[node as usize];
    }
    let mut dominators = parents;
    for node in 1..count as usize {
        while dominators[node] > semi[node] {
            dominators[node] = dominators[dominators[node] as usize];
        }
    }
    dominators
}

/// Numbers a tree in pre-order, given that each node comes after its parent.
fn number_tree(parents: &[u32]) -> Vec<Subtree> {
    let mut sizes = vec![1; parents.len()];
    for node in (1..parents.len()).rev() {
        sizes[parents[node] as usize] += sizes[node];
    }
    // `last` grows as the children take their numbers.
    let mut tree = vec![Subtree::default(); parents.len()];
    for node in 1..parents.len() {
        let parent = &mut tree[parents[node] as usize];
        let first = parent.last + 1;
        parent.last += sizes[node];
        tree[node] = Subtree { first, last: first };
    }
    for (subtree, size) in tree.iter_mut().zip(sizes).skip(1) {
        subtree.last = subtree.first + size - 1;
    }
    tree[0] = Subtree::default();
    tree
}

#[cfg(test)]
mod tests {
    use petgraph::algo::dominators::simple_fast;
    use petgraph::graph::{DiGraph, NodeIndex};
    use proptest::prelude::*;

    use super::*;

    fn dominates(above: Subtree, below: Subtree) -> bool {
        below.first > 0 && (above.first..=above.last).contains(&below.first)
    }

    proptest! {
        #[test]
        fn agrees_with_petgraph(edges in prop::collection::vec((0..14u32, 0..14u32), 0..40)) {
            let mut graph = DiGraph::<(), ()>::new();
            (0..14).for_each(|_| _ = graph.add_node(()));
            graph.extend_with_edges(&edges);
            let expected = simple_fast(&graph, NodeIndex::new(0));
            let tree = subtrees(14, &[0], &edges);
            for below in 0..14 {
                let above = expected.dominators(NodeIndex::new(below)).into_iter().flatten();
                let mut above: Vec<_> = above.map(NodeIndex::index).collect();
                above.sort_unstable();
                let found: Vec<_> = (0..14).filter(|&it| dominates(tree[it], tree[below])).collect();
                prop_assert_eq!(found, above);
            }
        }
    }

    #[test]
    fn a_long_chain_with_a_shared_exit_needs_no_deep_stack() {
        let exit = 300_000;
        let edges = (0..exit).flat_map(|node| [(node, node + 1), (node, exit)]);
        let tree = subtrees(exit as usize + 1, &[0], &edges.collect::<Vec<_>>());
        assert!(dominates(tree[1], tree[exit as usize - 1]));
        assert!(!dominates(tree[1], tree[exit as usize]));
    }
}

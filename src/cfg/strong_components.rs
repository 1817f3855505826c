//! Strongly connected components, by Tarjan's method. It needs no deep stack, and no allocation for each component.

use super::grouped::Grouped;

/// Visits each component with its nodes in order, after all components that lead to it.
/// Where that leaves a choice, they come in the order of their nodes.
pub(super) fn for_each_component(predecessors: &Grouped<u32>, mut visit: impl FnMut(&[u32])) {
    const NEW: u32 = 0;
    const DONE: u32 = u32::MAX;
    // For a node in `open`: one more than the least place there that it is known to lead back to.
    let mut lowest = vec![NEW; predecessors.len()];
    let (mut open, mut path) = (Vec::new(), Vec::new());
    for root in 0..lowest.len() as u32 {
        let mut next = Some(root).filter(|&it| lowest[it as usize] == NEW);
        loop {
            if let Some(node) = next.take() {
                path.push((node as usize, open.len(), predecessors.get(node as usize)));
                open.push(node);
                lowest[node as usize] = open.len() as u32;
            }
            let Some((node, place, rest)) = path.last_mut() else {
                break;
            };
            match **rest {
                [other, ..] if lowest[other as usize] == NEW => next = Some(other),
                [other, ref later @ ..] => {
                    lowest[*node] = lowest[*node].min(lowest[other as usize]);
                    *rest = later;
                }
                [] => {
                    if lowest[*node] as usize == *place + 1 {
                        open[*place..].sort_unstable();
                        visit(&open[*place..]);
                        (open.drain(*place..)).for_each(|it| lowest[it as usize] = DONE);
                    }
                    path.pop();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use petgraph::algo::kosaraju_scc;
    use petgraph::graph::DiGraph;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn agrees_with_petgraph(edges in prop::collection::vec((0..14u32, 0..14u32), 0..30)) {
            let mut graph = DiGraph::<(), ()>::new();
            (0..14).for_each(|_| _ = graph.add_node(()));
            graph.extend_with_edges(&edges);
            let expected = kosaraju_scc(&graph).into_iter().rev().map(|mut nodes| {
                nodes.sort_unstable();
                Vec::from_iter(nodes.iter().map(|node| node.index() as u32))
            });
            let predecessors = Grouped::new(14, edges.iter().map(|&(from, to)| (to, from)));
            let mut found = Vec::new();
            for_each_component(&predecessors, |it| found.push(it.to_vec()));
            prop_assert_eq!(found, Vec::from_iter(expected));
        }
    }
}

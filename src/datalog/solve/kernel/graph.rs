//! An edge relation, prepared once for all the values that spread over it.

use std::sync::OnceLock;

use super::Interval;
use super::jumps::Jumps;
use super::summary::Summaries;

/// The neighbours of each node, sorted. Nodes are counted from the graph's first.
#[derive(Debug)]
pub struct Adjacency {
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Adjacency {
    /// For each node, the edges must come in the order of their neighbours.
    pub fn new(nodes: usize, edges: impl Iterator<Item = (usize, u32)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 2];
        edges.clone().for_each(|(node, _)| starts[node + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbours = vec![0; total as usize];
        edges.for_each(|(node, neighbour)| {
            neighbours[starts[node + 1] as usize] = neighbour;
            starts[node + 1] += 1;
        });
        Self { starts, neighbours }
    }

    #[inline]
    pub fn of(&self, first: usize, last: usize) -> &[u32] {
        &self.neighbours[self.starts[first] as usize..self.starts[last + 1] as usize]
    }
}

#[derive(Debug)]
pub struct Graph {
    /// Most edges go downward, so every node is renamed to make them go upward.
    is_mirrored: bool,
    pub(super) nodes: Interval,
    pub(super) successors: Adjacency,
    /// Until it has these, values go one edge at a time.
    jumps: OnceLock<Jumps>,
    summaries: OnceLock<Summaries>,
}

impl Graph {
    /// Returns `None` if the nodes of the sorted `edges` are negative or too sparse for tables.
    pub fn new(edges: &[[u32; 2]]) -> Option<Self> {
        let ends = edges.as_flattened();
        let nodes = Interval::new(*ends.iter().min()?, *ends.iter().max()?);
        let count = (nodes.last - nodes.first) as usize + 1;
        if nodes.last > Interval::MAX_NODE || count > 256 * edges.len() + 4096 {
            return None;
        }
        let is_mirrored = 2 * edges.iter().filter(|[from, to]| to < from).count() > edges.len();
        let nodes = mirror(is_mirrored, nodes);
        let renamed = |edge: &[u32; 2]| {
            let [from, to] = edge.map(|node| rename(is_mirrored, node));
            ((from - nodes.first) as usize, to)
        };
        let graph = Self {
            is_mirrored,
            nodes,
            successors: Adjacency::new(count, edges.iter().map(renamed)),
            jumps: OnceLock::new(),
            summaries: OnceLock::new(),
        };
        if 2 * edges.len() >= count {
            graph.prepare_jumps();
        }
        Some(graph)
    }

    /// That takes a few passes over all nodes, which a sparse graph seldom repays.
    pub(super) fn prepare_jumps(&self) {
        let prepare = || Jumps::new(self.nodes, &self.successors);
        self.jumps.get_or_init(prepare);
    }

    /// Takes a node of the edge relation to one of the graph, and back.
    #[inline]
    pub fn rename(&self, node: u32) -> u32 {
        rename(self.is_mirrored, node)
    }

    #[inline]
    pub fn rename_all(&self, nodes: Interval) -> Interval {
        mirror(self.is_mirrored, nodes)
    }

    pub(super) fn node_count(&self) -> usize {
        (self.nodes.last - self.nodes.first) as usize + 1
    }

    /// The number of nodes and edges.
    pub(super) fn size(&self) -> usize {
        self.node_count() + self.successors.neighbours.len()
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    #[inline]
    pub(super) fn index(&self, node: u32) -> usize {
        node.wrapping_sub(self.nodes.first) as usize
    }

    /// How far above `reached`, up to `limit`, all nodes are reached. Only `limit` may be a kill.
    #[inline]
    pub(super) fn extend(&self, reached: Interval, limit: u32) -> u32 {
        let jumps = self.jumps.get();
        jumps.map_or(reached.last, |jumps| jumps.extend(reached, limit))
    }

    /// Finds the successors of `sources` that are `allowed` and outside `known`, which includes
    /// `sources`. Returns a measure of the work done.
    #[inline]
    pub(super) fn leave(
        &self,
        sources: Interval,
        known: Interval,
        allowed: Interval,
        found: &mut impl FnMut(Interval),
    ) -> usize {
        const WORTH_SEARCHING: usize = 48;
        let sources = sources.meet(self.nodes);
        if sources.is_empty() {
            return 0;
        }
        let targets = self
            .successors
            .of(self.index(sources.first), self.index(sources.last));
        if targets.len() > WORTH_SEARCHING {
            let summaries = self.summaries.get_or_init(|| Summaries::new(self));
            // A search that would cost more than looking at each edge gives up.
            if let Some(work) = summaries.search(sources, known, allowed, targets.len() / 2, found)
            {
                return work;
            }
        }
        for &target in targets {
            if !known.contains(target) && allowed.contains(target) {
                found(Interval::new(target, target));
            }
        }
        targets.len()
    }
}

#[inline]
fn rename(is_mirrored: bool, node: u32) -> u32 {
    if is_mirrored {
        node ^ Interval::MAX_NODE
    } else {
        node
    }
}

#[inline]
fn mirror(is_mirrored: bool, nodes: Interval) -> Interval {
    if is_mirrored {
        Interval::new(rename(true, nodes.last), rename(true, nodes.first))
    } else {
        nodes
    }
}

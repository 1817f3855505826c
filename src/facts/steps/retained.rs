//! Conditional frees that spare duplicates and retained buffers, in a few steps for each.

use super::lowering::Lowering;

impl Lowering<'_, '_> {
    /// Each buffer is freed once if one of its flags holds, unless it is retained.
    pub(super) fn free_unless_retained(
        &mut self,
        point: u32,
        guarded: &[(u32, u32)],
        retained: &[(u32, u32)],
    ) {
        let mut spared = self.collect(retained.iter().map(|&(buffer, _)| buffer));
        let mut owned = Vec::new();
        for &(buffer, flag) in guarded {
            let candidate = self.derive("guard", flag, buffer);
            let freed = match spared == self.zero {
                true => candidate,
                false => self.derive("unless_among", candidate, spared),
            };
            self.event(point, "free", freed, buffer);
            spared = self.derive("collect", spared, candidate);
            owned.push(candidate);
        }
        let owned = self.collect(owned);
        for &(buffer, is_owned) in retained {
            // States cannot compare other buffers, but one that is listed twice is itself.
            let same = guarded
                .iter()
                .find(|&&(other, _)| self.root(other) == self.root(buffer));
            match same {
                Some(&(_, flag)) => {
                    let is_among = self.derive("is_among", buffer, owned);
                    self.compute(is_owned, "or", flag, is_among);
                }
                None => self.compute(is_owned, "is_among", buffer, owned),
            }
        }
    }

    /// The same decision, read from arrays and written to arrays. Here an address that repeats an
    /// earlier one is spared even if the flag of that one does not hold.
    pub(super) fn decide_frees(&mut self, point: u32, arrays: [u32; 5]) {
        let [addresses, retained, flags, to_free, is_owned] = arrays;
        let addresses = self.load_all(point, addresses);
        let retained = self.load_all(point, retained);
        let flags = self.load_all(point, flags);
        let mut spared = self.collect(retained.iter().copied());
        let mut owned = Vec::new();
        for (index, (address, flag)) in (0..).zip(addresses.into_iter().zip(flags)) {
            let candidate = self.derive("guard", flag, address);
            let verdict = self.derive("is_not_among", candidate, spared);
            self.store(point, verdict, to_free, index);
            spared = self.derive("collect", spared, address);
            owned.push(candidate);
        }
        let owned = self.collect(owned);
        for (index, address) in (0..).zip(retained) {
            let verdict = self.derive("is_among", address, owned);
            self.store(point, verdict, is_owned, index);
        }
    }

    /// The set of the buffers. A set of one is the buffer itself, and the empty set is zero.
    fn collect(&mut self, buffers: impl IntoIterator<Item = u32>) -> u32 {
        let all = buffers.into_iter();
        let set = all.reduce(|set, buffer| self.derive("collect", set, buffer));
        set.unwrap_or(self.zero)
    }

    /// Loads the elements that were stored since the array was last read this way.
    fn load_all(&mut self, point: u32, array: u32) -> Vec<u32> {
        let length = self.lengths.remove(&self.root(array)).unwrap_or(0);
        let load = |index| {
            let element = self.temporary();
            self.load(point, element, array, index);
            element
        };
        (0..length).map(load).collect()
    }
}

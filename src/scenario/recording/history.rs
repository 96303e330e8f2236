//! What each of a call's variables, or each of its tests, was at any step.

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    call: u32,
    key: u32,
    step: u32,
    value: T,
}

/// One flat list, since a run may have hundreds of thousands of calls. It can be read once it has been sorted.
#[derive(Clone, Debug, Default)]
pub(crate) struct History<T>(Vec<Entry<T>>);

impl<T: Copy> History<T> {
    /// From `step` on, the call's `key` has this value.
    pub fn push(&mut self, call: u32, key: u32, step: u32, value: T) {
        self.0.push(Entry { call, key, step, value });
    }

    pub fn sort(&mut self) {
        self.0.sort_by_key(|entry| (entry.call, entry.key, entry.step));
    }

    /// Every value, with its call.
    pub fn all(&self) -> impl Iterator<Item = (u32, T)> {
        self.0.iter().map(|entry| (entry.call, entry.value))
    }

    /// Each key that has a value by then, in order, with its latest value.
    pub fn at(&self, call: u32, step: u32) -> impl Iterator<Item = (u32, T)> {
        let mut rest = &self.0[self.0.partition_point(|entry| entry.call < call)..];
        let entries_of_each_key = std::iter::from_fn(move || {
            let key = rest.first().filter(|entry| entry.call == call)?.key;
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|entry| (entry.call, entry.key) == (call, key)));
            Some(own)
        });
        entries_of_each_key.filter_map(move |entries| {
            let latest = entries[..entries.partition_point(|entry| entry.step <= step)].last()?;
            Some((latest.key, latest.value))
        })
    }
}

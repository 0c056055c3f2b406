/// A stable sort for the page's short lists. The standard library's would add 2 KB to its first load.
pub(crate) fn sorted<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut all = Vec::new();
    for item in items {
        all.insert(all.partition_point(|other| key(other) <= key(&item)), item);
    }
    all
}

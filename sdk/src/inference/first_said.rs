//! Some servers blank a reply's id, model or time in some of its events.

/// Keeps the first value that says something.
pub fn keep_first<T: Clone + Default + PartialEq>(kept: &mut Option<T>, next: &Option<T>) {
    if kept.as_ref().is_none_or(|it| *it == T::default()) && next.is_some() {
        kept.clone_from(next);
    }
}

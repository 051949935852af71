//! The keys that a rule's path names.

use crate::model::KeySet;

/// What a body must have for a rule's path to lead anywhere.
#[derive(Clone, Copy)]
pub(crate) struct PathKeys {
    /// How long the path's first key is.
    pub root_length: usize,
    pub root: KeySet,
    pub below_root: KeySet,
}

impl PathKeys {
    /// It is `const`, so a rule's are found when the backend is compiled.
    pub const fn of(path: &str, must_be_empty: bool) -> Self {
        let (root, mut rest) = split_name(path.as_bytes());
        let (mut below_root, mut previous) = (KeySet::EMPTY, root);
        while let [mark, after @ ..] = rest {
            let name;
            (name, rest) = split_name(after);
            let key = KeySet::of(name);
            below_root = below_root.and(match (mark, rest) {
                (b'=', _) if KeySet::is_label(previous) => key,
                (b'.', [b'[', ..]) => key.and(key.of_lists()),
                (b'.', []) if must_be_empty => key.and(key.of_empties()),
                (b'.', _) | (b'[', [b'=', ..]) => key,
                _ => KeySet::EMPTY,
            });
            previous = name;
        }
        Self { root_length: root.len(), root: KeySet::of(root), below_root }
    }
}

const fn split_name(path: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    while length < path.len() && !matches!(path[length], b'.' | b'[' | b'=' | b']') {
        length += 1;
    }
    path.split_at(length)
}

//! Tells in one step that JSON lacks a key.

use std::ops::BitOrAssign;

/// Keys of JSON objects, and the words under `type` and `role`. Several share a bit, so it is sure only of what it lacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeySet(u128);

impl KeySet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    #[inline]
    pub const fn of(key: &[u8]) -> Self {
        let ([first, .., last] | [first @ last]) = *key else { return Self(1) };
        // With these factors, the keys of an ordinary history share no bit with those that overlays look for.
        Self(1 << ((first as usize * 5 + last as usize * 24 + key.len() * 3) % 128))
    }

    /// Whether the words under this key tell kinds of object apart.
    #[inline]
    pub const fn is_label(key: &[u8]) -> bool {
        matches!(key, b"type" | b"role")
    }

    /// Stands for these keys where they hold a list.
    #[inline]
    pub const fn of_lists(self) -> Self {
        Self(self.0.rotate_left(64))
    }

    /// Stands for these keys where their value is null or empty.
    #[inline]
    pub const fn of_empties(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn may_have_all(self, keys: Self) -> bool {
        self.0 & keys.0 == keys.0
    }

    #[inline]
    pub fn may_have_any(self, keys: Self) -> bool {
        self.0 & keys.0 != 0
    }
}

impl BitOrAssign for KeySet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.and(other);
    }
}

impl<'a> FromIterator<&'a str> for KeySet {
    fn from_iter<I: IntoIterator<Item = &'a str>>(keys: I) -> Self {
        keys.into_iter().fold(Self::EMPTY, |set, key| set.and(Self::of(key.as_bytes())))
    }
}

//! [`Node`] for the types that generated fields are made of.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{FileInput, JsonObject, List, Map, Model, Node, Place, View};

macro_rules! leaves {
    ($($ty:ty: $variant:ident, $blank:expr, |$it:ident| $view:expr;)*) => {$(
        impl Node for $ty {
            #[inline]
            fn view(&self) -> View<'_> {
                let $it = self;
                View::$variant($view)
            }

            fn place(&mut self) -> Place<'_> {
                Place::$variant(self)
            }
        }

        impl Model for $ty {
            fn blank() -> Self {
                $blank
            }
        }
    )*};
}

leaves! {
    bool: Bool, false, |it| *it;
    i64: Integer, 0, |it| *it;
    f64: Number, 0.0, |it| *it;
    String: Text, String::new(), |it| it;
    Value: Json, Value::Null, |it| it;
    JsonObject: Object, JsonObject::new(), |it| it;
    Vec<f32>: Vector, Vec::new(), |it| it;
    FileInput: File, FileInput::unnamed(bytes::Bytes::new()), |it| it;
}

impl<T: Model> Node for Option<T> {
    fn view(&self) -> View<'_> {
        match self {
            Some(value) => value.view(),
            None => View::Absent,
        }
    }

    fn place(&mut self) -> Place<'_> {
        *self = Some(T::blank());
        match self {
            Some(value) => value.place(),
            None => unreachable!("it was just set"),
        }
    }

    fn reopen(&mut self) -> Place<'_> {
        self.get_or_insert_with(T::blank).reopen()
    }

    fn vacate(&mut self) -> bool {
        *self = None;
        true
    }
}

impl<T: Model> Model for Option<T> {
    fn blank() -> Self {
        None
    }
}

impl<T: Model> Node for Box<T> {
    fn view(&self) -> View<'_> {
        (**self).view()
    }

    fn place(&mut self) -> Place<'_> {
        (**self).place()
    }

    fn reopen(&mut self) -> Place<'_> {
        (**self).reopen()
    }
}

impl<T: Model> Model for Box<T> {
    fn blank() -> Self {
        Box::new(T::blank())
    }
}

impl<T: Model> Node for Vec<T> {
    fn view(&self) -> View<'_> {
        View::List(self)
    }

    fn place(&mut self) -> Place<'_> {
        self.clear();
        Place::List(self)
    }

    fn reopen(&mut self) -> Place<'_> {
        Place::List(self)
    }

    fn vacate(&mut self) -> bool {
        self.clear();
        true
    }
}

impl<T: Model> Model for Vec<T> {
    fn blank() -> Self {
        Vec::new()
    }
}

impl<T: Model> List for Vec<T> {
    fn get(&self, index: usize) -> Option<&dyn Node> {
        if index < self.len() { Some(&self[index]) } else { None }
    }

    fn get_mut(&mut self, index: usize) -> Option<&mut dyn Node> {
        if index < self.len() { Some(&mut self[index]) } else { None }
    }

    fn push(&mut self) -> &mut dyn Node {
        let index = self.len();
        // Most lists in a stream hold one large element, and `Vec` would make room for four.
        if index == 0 && size_of::<T>() > size_of::<String>() {
            self.reserve_exact(1);
        }
        self.push(T::blank());
        &mut self[index]
    }
}

impl<T: Model> Node for BTreeMap<String, T> {
    fn view(&self) -> View<'_> {
        View::Map(self)
    }

    fn place(&mut self) -> Place<'_> {
        self.clear();
        Place::Map(self)
    }

    fn reopen(&mut self) -> Place<'_> {
        Place::Map(self)
    }
}

impl<T: Model> Model for BTreeMap<String, T> {
    fn blank() -> Self {
        BTreeMap::new()
    }
}

impl<T: Model> Map for BTreeMap<String, T> {
    fn entries(&self) -> Vec<(&str, &dyn Node)> {
        self.iter().map(|(key, value)| (key.as_str(), value as &dyn Node)).collect()
    }

    fn insert(&mut self, key: String) -> &mut dyn Node {
        self.entry(key).or_insert_with(T::blank)
    }
}

//! The macros that turn a generated table into impls.
//!
//! With `compiled_on_use`, a table's functions are inline, so only the crates that use its type compile them. It is off
//! for the types that this crate's folds use anyway, so that users need not compile those again.

#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    ($name:ident) => {
        impl $crate::__private::serde::Serialize for $name {
            fn serialize<S: $crate::__private::serde::Serializer>(
                &self,
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                $crate::__private::serialize(self, serializer)
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::__private::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> Result<Self, D::Error> {
                $crate::__private::deserialize(deserializer)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __partial_eq {
    ($name:ident) => {
        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                rt::equal(rt::Node::view(self), rt::Node::view(other))
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __record {
    (
        $name:ident { compiled_on_use: $on_use:tt $(, in_conversation: $in_conversation:tt)? }
        $(tag { key: $tag:literal, $($rest_of_tag:tt)* })*
        $($index:literal $field:ident $wire:literal $({ $($question:ident: $answer:ident),* })? $(= $default:literal)?)*
    ) => {
        impl $name {
            #[doc(hidden)]
            #[allow(clippy::needless_update)]
            pub const SHAPE: &'static rt::Shape = &rt::Shape {
                name: stringify!($name),
                tags: &[$(rt::Tag { key: $tag, $($rest_of_tag)* }),*],
                fields: &[$(rt::Field {
                    wire: $wire,
                    $($($question: rt::questions::$question::$answer,)*)?
                    ..rt::Field::USUAL
                }),*],
                defaults: &[$($(($index, $default),)?)*],
            };
        }

        impl rt::Model for $name {
            #[cfg_attr($on_use, inline)]
            fn blank() -> Self {
                Self { $($field: rt::Model::blank(),)* extra: Default::default() }
            }
        }

        impl rt::Node for $name {
            #[cfg_attr($on_use, inline)]
            fn view(&self) -> rt::View<'_> {
                rt::View::Record(self)
            }

            #[cfg_attr($on_use, inline)]
            fn place(&mut self) -> rt::Place<'_> {
                rt::Place::Record(self)
            }
        }

        impl rt::Record for $name {
            #[cfg_attr($on_use, inline)]
            fn parts(&self, index: usize) -> (&'static rt::Shape, &dyn rt::Node, &rt::Extra) {
                let field: &dyn rt::Node = match index {
                    $($index => &self.$field,)*
                    _ => &self.extra,
                };
                (Self::SHAPE, field, &self.extra)
            }

            #[cfg_attr($on_use, inline)]
            fn field_mut(&mut self, index: usize) -> &mut dyn rt::Node {
                match index {
                    $($index => &mut self.$field,)*
                    _ => &mut self.extra,
                }
            }

            #[cfg_attr($on_use, inline)]
            fn extra_mut(&mut self) -> &mut rt::Extra {
                &mut self.extra
            }

            #[cfg(any($($in_conversation)?))]
            #[cfg_attr($on_use, inline)]
            fn show_entries<'a>(&'a self, _to: &mut dyn rt::Entries<'a>) -> bool {
                if !self.extra.__is_blank() {
                    return false;
                }
                $(rt::show_tag(&const { rt::Tag { key: $tag, $($rest_of_tag)* } }, &const { rt::Name::new($tag) }, &self.extra, _to);)*
                $(rt::show_field(&Self::SHAPE.fields[$index], &const { rt::Name::new($wire) }, rt::Node::view(&self.$field), _to);)*
                true
            }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                rt::debug_record(self, f)
            }
        }

        $crate::__partial_eq!($name);
        $crate::__serde_impls!($name);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __with_extra {
    () => {
        /// Adds a field that this type does not declare. JSON has no NaN or infinity, so those become null.
        pub fn with_extra(mut self, name: impl Into<String>, value: impl Into<rt::Value>) -> Self {
            self.extra.insert(name, value);
            self
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __words {
    ($name:ident { compiled_on_use: $on_use:tt } $($variant:ident $wire:literal)*) => {
        impl $name {
            /// The value as it is on the wire.
            #[cfg_attr($on_use, inline)]
            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$variant => $wire,)*
                    Self::Unrecognized(word) => word.__as_str(),
                }
            }
        }

        impl From<&str> for $name {
            #[cfg_attr($on_use, inline)]
            fn from(word: &str) -> Self {
                match word {
                    $($wire => Self::$variant,)*
                    _ => Self::Unrecognized(rt::UnrecognizedWord::__new(word)),
                }
            }
        }

        impl From<String> for $name {
            #[inline]
            fn from(word: String) -> Self {
                Self::from(word.as_str())
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl rt::Model for $name {
            #[cfg_attr($on_use, inline)]
            fn blank() -> Self {
                Self::Unrecognized(rt::UnrecognizedWord::__new(""))
            }
        }

        impl rt::Node for $name {
            #[cfg_attr($on_use, inline)]
            fn view(&self) -> rt::View<'_> {
                rt::View::Text(self.as_str())
            }

            #[cfg_attr($on_use, inline)]
            fn place(&mut self) -> rt::Place<'_> {
                rt::Place::Word(self)
            }
        }

        impl rt::Word for $name {
            #[cfg_attr($on_use, inline)]
            fn set(&mut self, word: &str) {
                *self = Self::from(word);
            }
        }

        $crate::__serde_impls!($name);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __union {
    (
        $name:ident { compiled_on_use: $on_use:tt $(, tag: $tag:literal)? }
        $($index:literal $variant:ident $matcher:ident $arguments:tt)*
    ) => {
        impl rt::Model for $name {
            #[cfg_attr($on_use, inline)]
            fn blank() -> Self {
                Self::Unrecognized(rt::Value::Null)
            }
        }

        impl rt::Node for $name {
            #[cfg_attr($on_use, inline)]
            fn view(&self) -> rt::View<'_> {
                match self {
                    $(Self::$variant(member) => rt::Node::view(member),)*
                    Self::Unrecognized(value) => rt::View::Unrecognized(value),
                }
            }

            #[cfg_attr($on_use, inline)]
            fn place(&mut self) -> rt::Place<'_> {
                rt::Place::Union(self)
            }
        }

        impl rt::Union for $name {
            #[cfg_attr($on_use, inline)]
            fn members(&self) -> (&'static str, &'static [rt::Member]) {
                const MEMBERS: &[rt::Member] = &[$(rt::Member::$matcher $arguments),*];
                (concat!("" $(, $tag)?), MEMBERS)
            }

            #[cfg_attr($on_use, inline)]
            fn member(&mut self, index: Option<usize>) -> (&mut dyn rt::Node, bool) {
                if let Some(index) = index {
                    *self = match index {
                        $($index => Self::$variant(rt::Model::blank()),)*
                        _ => rt::Model::blank(),
                    };
                }
                let is_recognized = !matches!(self, Self::Unrecognized(_));
                let member: &mut dyn rt::Node = match self {
                    $(Self::$variant(member) => member,)*
                    Self::Unrecognized(value) => value,
                };
                (member, is_recognized)
            }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                let variant = match self {
                    $(Self::$variant(_) => stringify!($variant),)*
                    Self::Unrecognized(_) => "Unrecognized",
                };
                rt::debug_member(variant, rt::Node::view(self), f)
            }
        }

        $crate::__partial_eq!($name);
        $crate::__serde_impls!($name);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __union_from {
    ($name:ident $($variant:ident $form:ident $ty:ty,)*) => {
        $($crate::__union_from!(@$form $name $variant $ty);)*
    };
    (@impl [$($generics:tt)*] $name:ident $variant:ident |$it:ident: $from:ty| $member:expr) => {
        impl<$($generics)*> From<$from> for $name {
            #[inline]
            fn from($it: $from) -> Self {
                Self::$variant($member)
            }
        }
    };
    (@one $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@impl [] $name $variant |it: $ty| it.into());
    };
    (@text $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@word $name $variant String);
        $crate::__union_from!(@one $name $variant &String);
    };
    (@word $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@one $name $variant $ty);
        $crate::__union_from!(@one $name $variant &str);
    };
    (@integer $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@one $name $variant i64);
        $crate::__union_from!(@one $name $variant i32);
    };
    (@float $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@integer_or_float $name $variant f64);
        $crate::__union_from!(@integer_or_float $name $variant f32);
        $crate::__union_from!(@integer_or_float $name $variant i32);
    };
    (@integer_or_float $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@impl [] $name $variant |it: $ty| rt::Float::from(it).get());
    };
    (@list $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@impl [] $name $variant |it: Vec<$ty>| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [const N: usize] $name $variant |it: [$ty; N]| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [] $name $variant |it: &[$ty]| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [] $name $variant |it: &Vec<$ty>| rt::IntoList::into_list(it));
    };
    (@text_list $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@list $name $variant String);
        $crate::__union_from!(@list $name $variant &str);
    };
    (@any_list $name:ident $variant:ident $ty:ty) => {
        $crate::__union_from!(@impl [T: Into<$ty>] $name $variant |it: Vec<T>| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [T: Into<$ty>, const N: usize] $name $variant |it: [T; N]| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [T: Into<$ty> + Clone] $name $variant |it: &[T]| rt::IntoList::into_list(it));
        $crate::__union_from!(@impl [T: Into<$ty> + Clone] $name $variant |it: &Vec<T>| rt::IntoList::into_list(it));
    };
}

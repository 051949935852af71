use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::net::Ipv4Addr;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Object, StrictSchema};

macro_rules! types {
    ($($item:item)*) => { $(#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)] $item)* };
}

types! {
    /// A place.
    struct Point { y: i32, x: i32 }

    enum Colour { Red, Green }
}

const POINT: Point = Point { y: 1, x: 2 };

/// Asserts that the schema is in the subset, and that each sample satisfies it and parses back.
#[track_caller]
fn check<T: JsonSchema + Serialize + DeserializeOwned + PartialEq + Debug>(samples: &[T]) -> Value {
    let strict = StrictSchema::of::<T>().unwrap();
    let schema = Value::from(strict.schema().clone());
    assert_eq!(schema["type"], "object");
    assert!(schema.get("anyOf").is_none());
    assert_in_subset(&schema, &schema);
    for sample in samples {
        let answer = if strict.is_wrapped() { json!({"value": sample}) } else { json!(sample) };
        assert!(jsonschema::is_valid(&schema, &answer), "{answer} does not satisfy {schema:#}");
        assert_eq!(&strict.parse::<T>(&answer.to_string()).unwrap(), sample);
    }
    schema
}

fn assert_in_subset(node: &Value, root: &Value) {
    let keywords = node.as_object().unwrap();
    if let Some(reference) = node["$ref"].as_str() {
        assert_eq!(keywords.len(), 1, "{node}");
        assert!(reference.starts_with("#/$defs/") && root.pointer(&reference[1..]).is_some(), "{node}");
        return;
    }
    assert_ne!(keywords.contains_key("type"), keywords.contains_key("anyOf"), "{node}");
    if node["type"].to_string().contains("object") {
        let names: Value = node["properties"].as_object().unwrap().keys().cloned().collect();
        assert_eq!((&node["required"], &node["additionalProperties"]), (&names, &json!(false)));
    }
    for (keyword, value) in keywords {
        match keyword.as_str() {
            "properties" | "$defs" => {
                value.as_object().unwrap().values().for_each(|it| assert_in_subset(it, root))
            }
            "anyOf" => value.as_array().unwrap().iter().for_each(|it| assert_in_subset(it, root)),
            "items" => assert_in_subset(value, root),
            "format" => assert_eq!(value, "ipv4"),
            "type" | "description" | "enum" | "required" | "additionalProperties" => {}
            "pattern" | "minimum" | "maximum" | "minItems" | "maxItems" => {}
            _ => panic!("`{keyword}` is outside the subset: {node}"),
        }
    }
}

#[track_caller]
fn assert_refused(result: Result<StrictSchema, String>, path: &str, advice: &str) {
    let error = result.unwrap_err();
    assert!(error.starts_with(&format!("`{path}` ")) && error.contains(advice), "{error}");
}

fn from_json(schema: Value) -> Result<StrictSchema, String> {
    StrictSchema::new("Root", &schema.try_into().unwrap())
}

#[test]
fn a_struct_is_closed_and_keeps_its_order() {
    types! {
        /// A town.
        struct Town {
            size: Option<u32>,
            #[serde(default)]
            area: f64,
            /// The middle.
            centre: Point,
        }
    }
    let schema = check(&[Town { size: None, area: 0.5, centre: POINT }]);
    assert_eq!(StrictSchema::of::<Town>().unwrap().description(), Some("A town."));
    assert_eq!(schema["required"], json!(["size", "area", "centre"]));
    insta::assert_json_snapshot!(schema["properties"], @r##"
    {
      "size": {
        "type": [
          "integer",
          "null"
        ],
        "minimum": 0
      },
      "area": {
        "type": "number"
      },
      "centre": {
        "description": "The middle.",
        "anyOf": [
          {
            "$ref": "#/$defs/Point"
          }
        ]
      }
    }
    "##);
}

#[test]
fn every_kind_of_option_takes_null() {
    types! {
        #[schemars(inline)]
        enum Inline { Yes, No }

        struct Options {
            /// Documented.
            point: Option<Point>,
            colour: Option<Colour>,
            inline: Option<Inline>,
            list: Option<Vec<Option<bool>>>,
        }
    }
    check(&[
        Options { point: None, colour: None, inline: None, list: None },
        Options {
            point: Some(POINT),
            colour: Some(Colour::Red),
            inline: Some(Inline::No),
            list: Some(vec![None]),
        },
    ]);
}

#[test]
fn supported_constraints_stay_and_the_rest_go() {
    types! {
        struct Constrained {
            #[schemars(length(min = 1, max = 3), regex(pattern = "^a+$"), example = &"aa")]
            title: String,
            format: Ipv4Addr,
            default: BTreeSet<u8>,
            pair: (f32, f32),
        }
    }
    let sample =
        Constrained { title: "a".into(), format: Ipv4Addr::LOCALHOST, default: [1].into(), pair: (0.5, 1.0) };
    let expected = json!({
        "title": {"type": "string", "pattern": "^a+$"},
        "format": {"type": "string", "format": "ipv4"},
        "default": {"type": "array", "items": {"type": "integer", "minimum": 0, "maximum": 255}},
        "pair": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
    });
    assert_eq!(check(&[sample])["properties"], expected);
}

#[test]
fn documented_variants_keep_their_descriptions() {
    types! {
        enum Mood {
            Calm,
            /// Very happy.
            Elated,
        }
    }
    let schema = check(&[Mood::Calm, Mood::Elated]);
    let elated = json!({"description": "Very happy.", "type": "string", "enum": ["Elated"]});
    assert_eq!(schema["properties"]["value"]["anyOf"][1], elated);
}

#[test]
fn enums_with_data_work_in_every_tagging() {
    macro_rules! check_tagging {
        ($($tagging:tt)*) => {{
            types! {
                #[serde($($tagging)*)]
                enum Shape {
                    Empty,
                    /// A single point.
                    Dot(Point),
                    Circle { radius: f64, fill: Option<Colour> },
                }
            }
            let schema = check(&[Shape::Empty, Shape::Dot(POINT), Shape::Circle { radius: 1.5, fill: None }]);
            assert!(!jsonschema::is_valid(&schema, &json!({"value": {"kind": "Dot", "radius": 1.5}})));
            schema
        }};
    }
    check_tagging!(rename_all = "snake_case");
    check_tagging!(tag = "kind", content = "data");
    check_tagging!(untagged);
    check_tagging!(tag = "kind", deny_unknown_fields);
    let internal = check_tagging!(tag = "kind");
    let variants = &internal["properties"]["value"]["anyOf"];
    assert_eq!(variants[1]["required"], json!(["kind", "y", "x"]));
    assert_eq!(variants[1]["description"], "A single point.");
    assert_eq!(variants[2]["required"], json!(["kind", "radius", "fill"]));
    assert!(internal["$defs"].get("Point").is_none());
}

#[test]
fn a_tagged_variant_may_hold_another_enum() {
    types! {
        struct Nothing;

        #[serde(tag = "inner")]
        enum Inner { Dot(Point), Blank(Nothing) }

        #[serde(tag = "outer")]
        enum Outer { Shape(Inner), Other }
    }
    check(&[Outer::Shape(Inner::Dot(POINT)), Outer::Shape(Inner::Blank(Nothing)), Outer::Other]);
}

#[test]
fn flattened_structs_and_enums_are_merged() {
    types! {
        #[serde(tag = "kind")]
        enum Kind { Plain, Sized { size: u8 } }

        enum Owner { Person(String), Team { id: u8 }, Nobody }

        struct Item {
            id: u8,
            #[serde(flatten)]
            at: Point,
            #[serde(flatten)]
            kind: Kind,
            #[serde(flatten)]
            owner: Option<Owner>,
        }
    }
    check(&[
        Item { id: 1, at: POINT, kind: Kind::Plain, owner: Some(Owner::Person("Ada".into())) },
        Item { id: 2, at: POINT, kind: Kind::Sized { size: 3 }, owner: Some(Owner::Team { id: 4 }) },
        Item { id: 3, at: POINT, kind: Kind::Plain, owner: Some(Owner::Nobody) },
        Item { id: 4, at: POINT, kind: Kind::Plain, owner: None },
    ]);
}

#[test]
fn recursive_types_refer_to_a_definition() {
    types! {
        struct Tree {
            children: Vec<Tree>,
            /// The next sibling.
            next: Option<Box<Tree>>,
        }

        struct Negation { operand: Box<Expression> }

        #[serde(tag = "op")]
        enum Expression { Number { value: i32 }, Negate(Negation) }
    }
    let leaf = || Tree { children: Vec::new(), next: None };
    check(&[Tree { children: vec![leaf()], next: Some(Box::new(leaf())) }]);
    check(&[vec![Tree { children: vec![leaf()], next: None }]]);
    check(&[Expression::Negate(Negation { operand: Box::new(Expression::Number { value: 1 }) })]);
}

#[test]
fn only_a_root_that_is_not_an_object_is_wrapped() {
    types! {
        struct Newtype(Point);
        struct Empty {}
        struct Unit;
    }
    let is_wrapped = |schema: Value| schema["required"] == json!(["value"]);
    assert!(is_wrapped(check(&[1_u64])));
    assert!(is_wrapped(check(&[vec![POINT]])));
    assert!(is_wrapped(check(&[None, Some(POINT)])));
    assert!(is_wrapped(check(&[Colour::Green])));
    assert!(is_wrapped(check(&[Unit])));
    assert!(!is_wrapped(check(&[Newtype(POINT)])));
    assert!(!is_wrapped(check(&[Empty {}])));
}

#[test]
fn a_wrapped_answer_needs_its_value() {
    let strict = StrictSchema::of::<Option<u128>>().unwrap();
    let parse = |text: &str| strict.parse::<Option<u128>>(text).map_err(|error| error.to_string());
    assert_eq!(parse(&format!(r#"{{"note": [], "value": {}}}"#, u128::MAX)), Ok(Some(u128::MAX)));
    assert!(parse("{}").unwrap_err().contains("missing field `value`"));
    assert!(parse("[1]").unwrap_err().contains("an object with the field `value`"));
    assert!(parse(r#"{"value": 1} and more"#).unwrap_err().contains("trailing characters"));
}

#[test]
fn names_are_made_safe_and_stay_distinct() {
    types! {
        #[schemars(rename = "größe/cm")]
        struct Odd { cm: u8 }

        #[schemars(rename = "a.b")]
        struct Dotted { odd: Odd }

        #[schemars(rename = "a:b")]
        struct Root { dotted: Dotted, rest: Vec<Root> }
    }
    let root = |rest| Root { dotted: Dotted { odd: Odd { cm: 1 } }, rest };
    check(&[root(vec![root(Vec::new())])]);
    assert_eq!(StrictSchema::of::<Odd>().unwrap().name(), "gr__e_cm");
    assert_eq!(super::safe_name(&"n".repeat(65)), "n".repeat(64));
}

#[test]
fn what_cannot_be_expressed_is_named_by_its_path() {
    types! {
        #[schemars(rename = "Outer")]
        struct Outer<T> { rows: Vec<Row<T>> }

        struct Row<T> { cell: Option<T> }

        struct Open {
            #[serde(flatten)]
            rest: BTreeMap<String, u8>,
        }

        enum Never {}

        #[serde(tag = "kind")]
        enum Scalar { Paint(Colour) }
    }
    let path = "Outer.rows[].cell";
    assert_refused(StrictSchema::of::<Outer<BTreeMap<String, u8>>>(), path, "`Vec` of structs");
    assert_refused(StrictSchema::of::<Outer<BTreeMap<u8, u8>>>(), path, "`Vec` of structs");
    assert_refused(StrictSchema::of::<Outer<Open>>(), path, "`Vec` of structs");
    assert_refused(StrictSchema::of::<Outer<Value>>(), path, "concrete type");
    assert_refused(StrictSchema::of::<Outer<(u8, String)>>(), path, "named fields");
    assert_refused(StrictSchema::of::<Outer<Never>>(), path, "no possible value");
    assert_refused(StrictSchema::of::<Outer<Scalar>>(), path, "only structs");
}

#[test]
fn references_that_lead_nowhere_or_in_circles_are_errors() {
    assert_refused(from_json(json!({"$ref": "#/$defs/Missing"})), "Root", "outside the schema");
    assert_refused(from_json(json!({"$ref": "#"})), "Root", "into itself");
    assert_refused(from_json(json!({"oneOf": [{"type": "object", "$ref": "#"}]})), "Root", "into itself");
}

#[test]
fn size_limits_hold_exactly() {
    let with_properties = |count: usize| {
        let properties: Object = (0..count).map(|n| (format!("p{n}"), json!({"type": "null"}))).collect();
        from_json(json!({"type": "object", "properties": properties}))
    };
    assert!(with_properties(5000).is_ok());
    assert_refused(with_properties(5001), "Root", "5000 properties");

    let used_twice = |values: Value| {
        let fields = json!({"a": {"$ref": "#/$defs/E"}, "b": {"$ref": "#/$defs/E"}});
        from_json(json!({"type": "object", "properties": fields, "$defs": {"E": {"enum": values}}}))
    };
    assert!(used_twice((0..1000).collect()).is_ok());
    assert_refused(used_twice((0..1001).collect()), "Root.a", "1000 enum values");
    assert!(used_twice(json!(["é".repeat(119_997)])).is_ok());
    assert_refused(used_twice(json!(["é".repeat(119_998)])), "Root.a", "120000 characters");

    let words = |count: usize, length: usize| (0..count).map(|it| format!("{it:0length$}")).collect();
    assert!(used_twice(words(250, 100)).is_ok() && used_twice(words(300, 50)).is_ok());
    assert_refused(used_twice(words(251, 60)), "Root.a", "15000 characters in one large enum");
}

#[test]
fn depth_counts_a_shared_type_at_its_deepest() {
    types! {
        struct In<T> { a: T }

        #[schemars(rename = "Top")]
        struct Top<T> { near: Point, far: T }
    }
    type Four<T> = In<In<In<In<T>>>>;
    assert!(StrictSchema::of::<Top<Four<Four<Point>>>>().is_ok());
    let path = format!("Top.far{}", ".a".repeat(9));
    assert_refused(StrictSchema::of::<Top<In<Four<Four<Point>>>>>(), &path, "10 objects deep");
}

//! The SDK's half of `cargo codegen examples`.
//!
//! Each line of input is `{"type": NAME, "value": JSON}`. Each line of output is `{"written": JSON}`, the value after a
//! round trip through that type, or `{"fault": TEXT}`.

#[path = "../../generated/types.rs"]
mod types;

use openai_dialects::__private::{Model, View};
use openai_dialects::BoxError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

type Decoder = fn(&Value) -> Result<Value, BoxError>;

fn decode<T: Model + Serialize + DeserializeOwned>(example: &Value) -> Result<Value, BoxError> {
    let model = T::deserialize(example)?;
    check_typed(model.view())?;
    // Through text, as an `f32` gains digits when it is widened into a `Value`.
    Ok(serde_json::from_str(&serde_json::to_string(&model)?)?)
}

/// Fails if a part was kept as plain JSON although the type has a place for it.
fn check_typed(view: View) -> Result<(), String> {
    match view {
        View::Unrecognized(value) => Err(format!("an unknown variant holds {value}")),
        View::List(list) => {
            (0..).map_while(|index| list.get(index)).try_for_each(|it| check_typed(it.view()))
        }
        View::Map(map) => map.entries().into_iter().try_for_each(|(_, it)| check_typed(it.view())),
        View::Record(record) => {
            record.shape().fields.iter().map(|field| field.wire).enumerate().try_for_each(|(index, wire)| {
                match record.extra().get(wire).filter(|value| !value.is_null()) {
                    Some(value) => Err(format!("`{}.{wire}` does not take {value}", record.shape().name)),
                    None => check_typed(record.field(index).view()),
                }
            })
        }
        _ => Ok(()),
    }
}

fn main() -> Result<(), BoxError> {
    for line in std::io::stdin().lines().collect::<Result<Vec<_>, _>>()? {
        let example: Value = serde_json::from_str(&line)?;
        let decoder = example["type"].as_str().and_then(types::decoder);
        match decoder.ok_or("the SDK has no such type".into()).and_then(|decode| decode(&example["value"])) {
            Ok(written) => println!("{}", json!({ "written": written })),
            Err(fault) => println!("{}", json!({ "fault": fault.to_string() })),
        }
    }
    Ok(())
}

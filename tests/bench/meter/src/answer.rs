//! The type that both clients ask for in `parse-call`.

use schemars::JsonSchema;
use serde::Deserialize;

/// An order, as read from an e-mail.
#[derive(Deserialize, JsonSchema)]
pub struct Order {
    pub customer: Customer,
    pub lines: Vec<Line>,
    pub urgency: Urgency,
    /// Anything else that the customer asked for.
    pub note: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Customer {
    pub name: String,
    pub address: Address,
}

#[derive(Deserialize, JsonSchema)]
pub struct Address {
    pub street: String,
    pub city: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Line {
    pub product: String,
    pub quantity: u32,
    pub price: f64,
}

#[derive(Deserialize, JsonSchema)]
pub enum Urgency {
    Low,
    Usual,
    High,
}

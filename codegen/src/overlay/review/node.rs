//! What each node of an OpenAPI document is, and which keys it can have.

use serde_json::Value;

use crate::language::extensions;
use crate::source::document;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    Root,
    Servers,
    Server,
    Paths,
    PathItem,
    Operation,
    Parameters,
    Parameter,
    RequestBody,
    Responses,
    Response,
    Content,
    Media,
    Components,
    SecuritySchemes,
    SecurityScheme,
    Schemas,
    Schema,
    Properties,
    Property,
    /// The list in an `allOf`, an `anyOf` or a `oneOf`.
    Members,
    Member,
    /// A part of OpenAPI that the generator does not read.
    Unread,
    /// A value with no structure of OpenAPI's: an example, a list of words, an extension.
    Data,
}

/// The keywords of a schema that give it a shape.
const SHAPING: &str = "
    $ref $recursiveRef type enum const nullable required properties additionalProperties items allOf anyOf oneOf";

/// The keywords that narrow or describe a schema, and leave its Rust type as it is.
const NOTING: &str = "
    minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern minItems maxItems
    uniqueItems minProperties maxProperties default deprecated description title example examples readOnly writeOnly
    not";

const RARE: &str = "
    format discriminator xml externalDocs $id $schema $anchor $comment $defs $dynamicRef $dynamicAnchor $recursiveAnchor
    $vocabulary if then else contains minContains maxContains prefixItems patternProperties propertyNames
    dependentRequired dependentSchemas unevaluatedItems unevaluatedProperties contentEncoding contentMediaType
    contentSchema";

pub fn is_noting(keyword: &str) -> bool {
    NOTING.split_whitespace().any(|it| it == keyword)
}

/// The value at an address, or null.
pub fn value_at<'a>(document: &'a Value, address: &[String]) -> &'a Value {
    address.iter().fold(document, |node, step| match (node, step.parse::<usize>()) {
        (Value::Array(_), Ok(index)) => &node[index],
        _ => &node[step],
    })
}

impl Node {
    pub fn at(address: &[String]) -> Self {
        address.iter().fold(Self::Root, |node, step| node.child(step))
    }

    pub fn child(self, key: &str) -> Self {
        use Node::*;
        match (self, key) {
            (Data, _) => Data,
            (Properties, _) => Property,
            (Schemas, _) => Schema,
            (_, key) if key.starts_with("x-") => Data,
            (Root | PathItem | Operation, "servers") => Servers,
            (Root, "paths") => Paths,
            (Root, "components") => Components,
            (Servers, _) => Server,
            (Paths, _) => PathItem,
            (PathItem, key) if document::METHODS.contains(&key) => Operation,
            (PathItem | Operation | Components, "parameters") => Parameters,
            (Parameters, _) => Parameter,
            (Operation, "requestBody") => RequestBody,
            (Operation | Components, "responses") => Responses,
            (Responses, _) => Response,
            (RequestBody | Response | Parameter, "content") => Content,
            (Content, _) => Media,
            (Media | Parameter, "schema") => Schema,
            (Components, "schemas") => Schemas,
            (Components, "securitySchemes") => SecuritySchemes,
            (SecuritySchemes, _) => SecurityScheme,
            (Schema | Property | Member, "properties") => Properties,
            (Schema | Property | Member, "items" | "additionalProperties") => Schema,
            (Schema | Property | Member, "allOf" | "anyOf" | "oneOf") => Members,
            (Members, _) => Member,
            (Root, "info") => Unread,
            _ => Data,
        }
    }

    pub fn is_schema(self) -> bool {
        matches!(self, Self::Schema | Self::Property | Self::Member)
    }

    /// The keys that OpenAPI gives it. There are none if its keys are names.
    pub fn keywords(self) -> Vec<&'static str> {
        let lists: &[&str] = match self {
            Self::Root => &[
                "openapi info jsonSchemaDialect servers paths webhooks components security tags externalDocs",
            ],
            Self::Server => &["url description variables"],
            Self::PathItem => {
                &["$ref summary description servers parameters get post put patch delete head options trace"]
            }
            Self::Operation => &[
                "operationId tags summary description externalDocs parameters requestBody responses",
                "callbacks deprecated security servers",
            ],
            Self::Parameter => &[
                "$ref name in description required deprecated allowEmptyValue style explode allowReserved",
                "schema example examples content",
            ],
            Self::RequestBody => &["$ref description content required"],
            Self::Response => &["$ref description headers content links"],
            Self::Media => &["schema example examples encoding"],
            Self::Components => &[
                "schemas responses parameters examples requestBodies headers securitySchemes links callbacks",
                "pathItems",
            ],
            Self::SecurityScheme => {
                &["$ref type description name in scheme bearerFormat flows openIdConnectUrl"]
            }
            Self::Schema | Self::Property | Self::Member => &[SHAPING, NOTING, RARE],
            _ => &[],
        };
        lists.iter().flat_map(|list| list.split_whitespace()).collect()
    }

    /// Our extensions that have an effect on it.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Root => &extensions::ON_ROOT,
            Self::Operation => &extensions::ON_OPERATION,
            Self::Property => &extensions::ON_PROPERTY,
            Self::Schema | Self::Member => &extensions::ON_SCHEMA,
            _ => &[],
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Root => "the document's root",
            Self::Server => "a server",
            Self::Paths => "`paths`",
            Self::PathItem => "a path",
            Self::Operation => "an operation",
            Self::Parameter => "a parameter",
            Self::RequestBody => "a request body",
            Self::Response => "a response",
            Self::Media => "a media type",
            Self::Components => "`components`",
            Self::SecurityScheme => "a security scheme",
            Self::Schema | Self::Member => "a schema",
            Self::Properties => "`properties`",
            Self::Property => "a property",
            _ => "this target",
        }
    }
}

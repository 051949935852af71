//! The words in which servers name the cause of an error.

use super::ErrorKind::{self, *};

/// Parts of codes and types, in lower case without punctuation. An earlier kind is the more specific.
pub const LABELS: &[(ErrorKind, &[&str])] = &[
    (
        Quota,
        &[
            "insufficientquota",
            "insufficientbalance",
            "insufficientcredit",
            "insufficientfunds",
            "creditlimit",
            "billing",
            "budgetexceeded",
            "paymentrequired",
            "spendlimit",
            "exceededcurrentquota",
            "arrearage",
        ],
    ),
    (
        ContextLength,
        &[
            "contextlength",
            "contextsize",
            "contextwindow",
            "prompttoolong",
            "inputtoolong",
            "tokenslimitreached",
        ],
    ),
    (
        ContentFilter,
        &[
            "contentfilter",
            "contentpolicy",
            "responsibleai",
            "moderationblocked",
            "datainspectionfailed",
            "contentblocked",
        ],
    ),
    (
        ModelNotFound,
        &[
            "modelnotfound",
            "modelnotavailable",
            "modeldecommissioned",
            "unknownmodel",
            "invalidmodel",
            "deploymentnotfound",
            "modelnotsupported",
            "unavailablemodel",
        ],
    ),
    (
        Authentication,
        &[
            "invalidapikey",
            "apikeyinvalid",
            "apikeyexpired",
            "missingapikey",
            "wrongapikey",
            "authentication",
            "unauthenticated",
            "autherror",
        ],
    ),
    (
        RateLimit,
        &["ratelimit", "toomanyrequests", "resourceexhausted", "throttl", "requestlimited", "tokenlimited"],
    ),
    (
        Permission,
        &[
            "permissiondenied",
            "permissionerror",
            "insufficientpermission",
            "accessdenied",
            "unsupportedcountry",
        ],
    ),
    (EndpointNotFound, &["unknownurl", "methodnotallowed", "routenotfound"]),
    (Unavailable, &["overloaded", "unavailable", "capacityexceeded", "modelnotready"]),
    // Their messages quote a download, a schema or the model's output, whose words are no evidence.
    (InvalidRequest, &["invalidimage", "invalidfunctionparameters", "toolusefailed", "jsonvalidatefailed"]),
];

/// A message names a cause when it has a phrase from each of the row's lists. One loose word is a passing mention.
pub const PHRASES: &[(ErrorKind, &[&[&str]])] = &[
    (
        RateLimit,
        &[&[
            "too many requests",
            "rate limited",
            "resource exhausted",
            "resource has been exhausted",
            "throttl",
        ]],
    ),
    (
        RateLimit,
        &[
            &["rate limit", "ratelimit", "per min", "per second", "per hour", "per day"],
            &["exceed", "reach", "hit ", "too large"],
        ],
    ),
    (
        Quota,
        &[&[
            "credit balance",
            "current quota",
            "out of credit",
            "more credits",
            "any credits",
            "no credits",
            "all available credits",
            "payment required",
            "balance is too low",
            "balance is insufficient",
        ]],
    ),
    (
        Quota,
        &[&[
            "insufficient balance",
            "insufficient credit",
            "insufficient fund",
            "insufficient quota",
            "insufficient account balance",
            "not enough credit",
            "not enough balance",
        ]],
    ),
    (
        Quota,
        &[
            &[
                "credit limit",
                "spending limit",
                "spend limit",
                "billing limit",
                "billing hard limit",
                "usage limit",
                "key limit",
                "monthly quota",
                "budget has been",
            ],
            &["exceed", "reach", "exhaust"],
        ],
    ),
    (
        ContextLength,
        &[
            &[
                "context length",
                "context window",
                "context size",
                "context limit",
                "model length",
                "max model len",
                "prompt length",
                "max seq len",
                "sequence length",
                "model token limit",
            ],
            &[
                "exceed",
                "maximum",
                "too long",
                "too large",
                "overflow",
                "longer than",
                "greater than",
                "larger than",
                "more than",
                "not fit",
            ],
        ],
    ),
    (
        ContextLength,
        &[&[
            "prompt is too long",
            "prompt too long",
            "input is too long",
            "input too long",
            "conversation is too long",
            "context overflow",
            "too many input tokens",
            "reduce the length of the messages",
            "reduce the length of the prompt",
            "reduce the length of the input",
            "range of input length",
            "too large for model",
        ]],
    ),
    (ContextLength, &[&["tokens +"], &["must be <="]]),
    (ContextLength, &[&["tokens"], &["must have less than", "too large to process"]]),
    (
        ContextLength,
        &[
            &[
                "input token",
                "prompt token",
                "input length",
                "tokens in the prompt",
                "total number of tokens",
            ],
            &["exceed", "only supports up to"],
        ],
    ),
    (
        ContentFilter,
        &[&[
            "content management policy",
            "content exists risk",
            "safety system",
            "inappropriate content",
            "sensitive content",
            "prohibited content",
        ]],
    ),
    (
        ContentFilter,
        &[
            &["content policy", "content filter", "usage polic", "usage guidelines", "moderation", "safety"],
            &["violat", "flagged", "blocked", "filtered", "trigger"],
        ],
    ),
    (
        ModelNotFound,
        &[&[
            "unknown model",
            "invalid model:",
            "invalid model name",
            "invalid model id",
            "no such model",
            "not a valid model",
            "no models loaded",
            "could not find model",
            "not found the model",
            "no endpoints found for",
        ]],
    ),
    (
        Authentication,
        &[&[
            "invalid api key",
            "incorrect api key",
            "wrong api key",
            "missing api key",
            "no api key",
            "valid api key",
            "invalid x api key",
            "not authenticated",
            "authentication fail",
            "authentication error",
            "invalid authentication",
            "invalid credentials",
            "invalid bearer token",
            "invalid access token",
            "invalid authorization header",
            "missing authorization header",
        ]],
    ),
    (
        Authentication,
        &[&[
            "api key not valid",
            "api key is not valid",
            "api key is invalid",
            "api key expired",
            "api key has expired",
            "api key is missing",
            "api key is required",
            "api key not found",
            "api key was revoked",
        ]],
    ),
    (
        EndpointNotFound,
        &[&[
            "unexpected endpoint",
            "unknown endpoint",
            "no such endpoint",
            "no such route",
            "unknown request url",
            "invalid url (",
            "method not allowed",
            "page not found",
        ]],
    ),
    (Permission, &[&["permission denied", "not have permission", "insufficient permissions"]]),
    (
        Unavailable,
        &[&[
            "overloaded",
            "server busy",
            "server is busy",
            "is loading",
            "currently loading",
            "temporarily unavailable",
            "service unavailable",
            "at capacity",
            "over capacity",
            "bad gateway",
            "no healthy upstream",
            "upstream connect error",
        ]],
    ),
];

/// Wordings that hold one of the phrases, but are about something else.
pub const FALSE_FRIENDS: [&str; 4] =
    ["unknown model architecture", "stop sequence length", ": permission denied", "] permission denied"];

/// Where a validation error starts to repeat the request.
pub const ECHO_STARTS: [&str; 3] = ["'input': ", "\"input\":", "input_value="];

/// Types that say only whose fault it is. They count when there is no status.
pub const VAGUE_LABELS: [(ErrorKind, &[&str]); 3] = [
    (InvalidRequest, &["invalid", "badrequest", "validation", "unprocessable"]),
    (Authentication, &["unauthorized"]),
    (Permission, &["forbidden"]),
];

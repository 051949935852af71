//! "Did you mean" for error messages.

/// What to say of a name that the spec lacks.
#[derive(Default)]
pub(crate) struct Advice {
    /// It is appended to the message.
    pub clause: String,
    /// The name, if it may be a type's Rust name. Those are not known until later.
    pub unknown_name: Option<String>,
}

/// The candidates that resemble `word`, closest first.
pub fn similar<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let word = word.to_lowercase();
    let score = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        strsim::normalized_damerau_levenshtein(&word, &candidate)
            .max(strsim::sorensen_dice(&word, &candidate))
    };
    let mut scored: Vec<_> =
        candidates.into_iter().map(|it| (score(it), it)).filter(|it| it.0 >= 0.5).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    scored.into_iter().map(|it| it.1).collect()
}

/// The candidates that are a slip of the finger away from `word`, closest first. A spec has so many names that
/// one which merely resembles it is likely to mean something else.
pub fn near_spellings<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let spelled = super::words::letters(word);
    let most_slips = match spelled.len() {
        0..3 => 0,
        3..9 => 1,
        _ => 2,
    };
    let slips = |candidate: &str| {
        let other = super::words::letters(candidate);
        // The lengths rule out most candidates, at a small part of the cost.
        let may_be_near = other.chars().count().abs_diff(spelled.chars().count()) <= most_slips;
        may_be_near.then(|| strsim::osa_distance(&spelled, &other)).filter(|it| *it <= most_slips)
    };
    let others = candidates.into_iter().filter(|it| *it != word);
    let mut near: Vec<_> = others.filter_map(|it| Some((slips(it)?, it))).collect();
    near.sort_unstable();
    near.into_iter().map(|it| it.1).collect()
}

/// A clause to append to a message, or nothing when no candidate is close. It is for a short list of candidates.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    question(&similar(word, candidates))
}

/// The clause that offers the first of these names, if there is one.
pub fn question(names: &[&str]) -> String {
    names.first().map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
}

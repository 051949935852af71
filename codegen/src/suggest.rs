//! "Did you mean" for error messages.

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

/// A clause to append to a message, or nothing when no candidate is close.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    similar(word, candidates).first().map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
}

use openai_dialects_tests::case::Case;
use openai_dialects_tests::observe::Observer;
use openai_dialects_tests::score::fault;

#[tokio::test]
async fn every_wire_case_gives_its_expected_result() {
    let (observer, cases) = (Observer::start().unwrap(), Case::all().unwrap());
    assert!(cases.len() >= 202, "only {} cases were found", cases.len());
    let mut faults = Vec::new();
    for case in &cases {
        let seen = observer.observe(case, case.fake_reply()).await.unwrap();
        faults.extend(fault(&case.expect, &seen).map(|fault| format!("{}: {fault}", case.name)));
    }
    assert!(faults.is_empty(), "{} of {} cases failed:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

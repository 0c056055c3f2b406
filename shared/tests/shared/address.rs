use proptest::prelude::*;
use shared::battleship::tcp::{Address, BadAddress};

use crate::seeded;

#[test]
fn an_address_works_as_people_type_it() {
    for (typed, clean) in [
        ("  localhost:4100 ", "localhost:4100"),
        ("TCP://LocalHost:4100/", "localhost:4100"),
        ("4100", "localhost:4100"),
        (":4100", "localhost:4100"),
        ("192.0.2.7 4100", "192.0.2.7:4100"),
        ("192.0.2.7 : 4100", "192.0.2.7:4100"),
        ("192.0.2.7: 4100", "192.0.2.7:4100"),
        ("192.0.2.7 :4100", "192.0.2.7:4100"),
        ("[::1]:4100", "[::1]:4100"),
        ("[::1] 4100", "[::1]:4100"),
        ("::1 4100", "[::1]:4100"),
    ] {
        assert_eq!(typed.parse::<Address>().unwrap().to_string(), clean, "{typed}");
    }
}

#[test]
fn a_bad_address_is_refused_with_its_cause() {
    for (typed, cause) in [
        (" ", BadAddress::Empty),
        ("localhost", BadAddress::NoPort),
        ("[::1]", BadAddress::NoPort),
        ("localhost:70000", BadAddress::Port),
        ("localhost:abc", BadAddress::Port),
        ("::1", BadAddress::Host),
        ("a b:4100", BadAddress::Host),
    ] {
        assert_eq!(typed.parse::<Address>(), Err(cause), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_prints_as_itself(text in "[\\[\\]a1:/ .\u{a0}é]{0,12}") {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}

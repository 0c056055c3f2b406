/// Defines a setting's values, each under the one word that flags and messages both use.
macro_rules! choice {
    (
        $(#[$doc:meta])*
        $name:ident {
            $(#[$default_doc:meta])* $default:ident = $default_word:literal,
            $($(#[$value_doc:meta])* $value:ident = $word:literal,)+
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[$default_doc])*
            #[default]
            #[serde(rename = $default_word)]
            $default,
            $($(#[$value_doc])* #[serde(rename = $word)] $value),+
        }

        impl $name {
            /// Every value, the default first.
            pub const ALL: &[Self] = &[Self::$default, $(Self::$value),+];

            /// As flags and messages write it.
            pub fn word(self) -> &'static str {
                match self {
                    Self::$default => $default_word,
                    $(Self::$value => $word),+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|v| v.word().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or(concat!("use ", $default_word $(, " or ", $word)+))
            }
        }
    };
}

pub(crate) use choice;

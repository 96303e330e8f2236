//! The words by which programs name a pillar for its part in the puzzle.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::tokens::{Keyword, Symbol, hash};
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Source,
    Spare,
    Goal,
}

// One line a language: English, Spanish, Portuguese, French, German, Dutch, Italian, Polish, Russian, Turkish,
// Indonesian, Vietnamese, and Chinese, Japanese and Korean. In the last three a name is known by its first character.
const SOURCE_WORDS: &str = "source src start origin from begin beg initial init
    origen inicio inicial fuente salida
    origem início fonte
    départ depart origine début debut
    quelle anfang ursprung ausgang
    bron
    partenza sorgente inizio iniziale
    źródło zrodlo początek
    источник исходный исходного начальный начального начало старт
    kaynak başlangıç
    asal awal sumber
    nguồn
    源 起 始 初 원 출 시";
const SPARE_WORDS: &str = "spare auxiliary auxillary auxilary aux helper help temp tmp temporary buffer via using
    intermediate inter extra other storage
    auxiliar intermedio intermedia temporal ayuda apoyo
    intermediário intermediario temporário temporario trabalho apoio
    auxiliaire intermédiaire intermediaire temporaire pivot
    hilfe hilf hilfs hilfsstab hilfsturm hilfsstapel ablage zwischen lager puffer
    hulp tussen
    ausiliario ausiliaria ausiliare appoggio supporto temporaneo
    pomocniczy bufor
    вспомогательный вспомогательного промежуточный промежуточного временный временного буфер
    yardımcı yardimci geçici
    bantu bantuan perantara sementara
    phụ
    辅 輔 補 临 臨 借 보 임 경";
const GOAL_WORDS: &str = "goal target tgt destination dest dst end to final finish
    destino meta objetivo llegada
    alvo fim
    arrivée arrivee cible but fin
    ziel zielstab zielturm zielstapel ende senke
    doel eind bestemming
    destinazione arrivo finale
    cel docelowy koniec
    цель целевой целевого конечный конечного назначение приёмник приемник конец финиш
    hedef
    tujuan akhir
    đích
    目 终 終 목 도";

static ROLES: LazyLock<HashMap<u32, Role>> = LazyLock::new(|| {
    let mut roles = HashMap::new();
    for (role, words) in [(Role::Source, SOURCE_WORDS), (Role::Spare, SPARE_WORDS), (Role::Goal, GOAL_WORDS)] {
        for word in words.split_whitespace() {
            // `hash` ignores the case of ASCII letters only.
            for spelling in [word.to_owned(), capitalised(word), word.to_uppercase()] {
                roles.insert(hash(spelling.as_bytes()), role);
            }
        }
    }
    roles
});

impl Role {
    pub fn of(name: Symbol) -> Option<Self> {
        match name {
            Symbol::Word(word) | Symbol::Name(word) => ROLES.get(&word).copied(),
            _ => None,
        }
    }
}

/// Where a name belongs among three pillars, by its role or as left, middle or right.
pub(super) fn place_among_three(name: Symbol) -> Option<usize> {
    match (Role::of(name), name.keyword()) {
        (Some(role), _) => Some(role as usize),
        (None, Some(Keyword::Place(place))) => Some(place.into()),
        (None, _) => None,
    }
}

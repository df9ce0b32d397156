from sundown.games.colt_express.rules import cards, pieces
from sundown.games.colt_express.show import names


def test_the_schemas_words_stand_in_the_order_of_the_rules_numbers():
    unlike = {"none": "NO_EVENT"}
    for words in (names.NAMES, names.LOOT_WORDS, names.TURN_WORDS, names.EVENT_WORDS):
        constants = [unlike.get(word, word.upper().replace("-", "_")) for word in words]
        assert [getattr(pieces, constant) for constant in constants] == [*range(len(words))]
    for phase, word in enumerate(names.PHASE_WORDS):
        assert getattr(pieces, word.replace("pickp", "p").upper().replace("-", "_")) == phase
    assert all(word == cards.CARD_WORDS[card] for card, word in names.CARD_KINDS.items())

"""Which characters a name may hold, and which may be mixed, following Unicode's UTS #39."""

import unicodedata
from functools import cache

import regex

# The scripts in living use, by their ISO 15924 codes: Unicode's recommended and limited-use ones.
SCRIPTS = """
    Arab Armn Beng Cyrl Deva Ethi Geor Grek Gujr Guru Hebr Khmr Knda Laoo Mlym Mymr Orya Sinh Taml
    Telu Thaa Thai Tibt
    Adlm Bali Bamu Batk Cakm Cans Cham Cher Hmnp Java Kali Lana Lepc Limb Lisu Mand Mtei Newa Nkoo
    Olck Osge Plrd Rohg Saur Sund Sylo Syrc Tale Talu Tavt Tfng Vaii Wcho Yiii
"""
# Japanese, Korean and Chinese each mix scripts, Latin among them. No other writing does.
MIXES = ("Latn Hani Hira Kana", "Latn Hani Hang", "Latn Hani Bopo")
# Digits, punctuation, the Hawaiian okina and everyday accents go with any script.
SHARED = r"0-9_.\-\u02bb\u0300-\u0304\u0306-\u030c\u031b\u0323-\u0328\u032d\u032e\u0330\u0331"
# Characters that living scripts keep for phonetics, scripture, ornament or old texts.
SPECIALIST = (
    r"\p{Block=Phonetic_Extensions}\p{Block=Phonetic_Extensions_Supplement}"
    r"\p{Block=Latin_Extended_C}\p{Block=Latin_Extended_E}\p{Block=Latin_Extended_F}"
    r"\p{Block=Latin_Extended_G}[\p{Block=Latin_Extended_D}--[\ua78b-\ua78d\ua7aa\ua7ae]]"
    r"[\p{Block=IPA_Extensions}--[ɓɔɖɗəɛɠɣɦɨɩɪɲʃʉʊʋʒʔ]]"  # but for letters of everyday alphabets
    r"[\p{Block=Spacing_Modifier_Letters}--[\u02bb\u02bc]]"
    rf"[\p{{Block=Combining_Diacritical_Marks}}--[{SHARED}]]"
    r"\p{Block=Combining_Diacritical_Marks_Supplement}\p{Block=Combining_Half_Marks}"
    r"\p{Block=Combining_Diacritical_Marks_For_Symbols}\p{Block=Vedic_Extensions}"
    r"\p{Block=Cyrillic_Extended_A}\p{Block=Cyrillic_Extended_B}\p{Block=Cyrillic_Extended_C}"
    r"\p{Block=Devanagari_Extended}\p{HST=L}\p{HST=V}\p{HST=T}"  # Hangul outside a syllable
    r"\u0483-\u0487\u0591-\u05af\u0610-\u061a\u06d6-\u06ed\u08ca-\u08ff\u0951-\u0954\u302a-\u302f"
    r"\u0640\u07fa"  # these only stretch the letters beside them
)
CHARACTER = (
    r"[[[\p{L}\p{M}\p{Nd}_]&&\p{XID_Continue}]"
    rf"--[\p{{Default_Ignorable_Code_Point}}\p{{Deprecated}}{SPECIALIST}]]"
)
# Persian and the Indic scripts spell with joiners. Anywhere else, one would be invisible.
JOINER = (
    r"(?<=[\p{jt=D}\p{jt=L}]\p{Mn}*)\u200c(?=[\p{jt=D}\p{jt=R}])"
    r"|(?<=\p{L}\p{M}*\p{ccc=Virama})[\u200c\u200d](?=\p{L})"
)
# Hebrew's geresh and gershayim, Tibetan's syllable dot and the Japanese dot between names.
PUNCTUATION = r"(?<=[\p{L}\p{M}])[\u05f3\u05f4\u0f0b\u30fb]"
IN_A_WORD = f"(?:{CHARACTER}|{JOINER}|{PUNCTUATION})"
WORD = rf"(?!\p{{M}}){CHARACTER}{IN_A_WORD}*"
NAME = rf"(?=[\p{{L}}\p{{Nd}}_])(?:{IN_A_WORD}|[.\-])+"
BAD_MARKS = (
    r"[\p{Nd}_.\-]\p{M}"
    r"|\p{Mn}{5}|(\p{Mn})\p{Mn}*\1"
    r"|[\p{Soft_Dotted}\u0131\u0237][\p{Mn}--\p{ccc=Above}]*\u0307"  # hides in the letter's own dot
)
# Beside right-to-left letters, a digit at the start is shown just where one at the end is.
BAD_START = r"\P{L}.*[\p{L}&&[\p{bc=R}\p{bc=AL}]]"


def fault(name: str) -> str | None:
    """Returns advice on what is wrong with a normalised name, or None if the name is valid."""
    # Python cannot normalise a character that is newer than itself.
    unknown = any(unicodedata.category(character) == "Cn" for character in name)
    if unknown or not _compiled(NAME).fullmatch(name):
        return "Use everyday letters, digits and _ . - , starting with a letter or digit."
    if not _one_writing_system().fullmatch(name):
        return "Use the letters of one alphabet that is in use today."
    if len(zeros(name)) > 1:
        return "Use one kind of digits."
    if _compiled(BAD_MARKS).search(unicodedata.normalize("NFD", name)):
        return "Put accents only on letters, and no more than the letter needs."
    if _compiled(BAD_START).match(name):
        return "Start a right-to-left name with a letter."
    return None


def zeros(name: str) -> set[int]:
    """The code of the zero of each system of digits in a name."""
    return {ord(digit) - int(digit) for digit in name if digit.isdecimal()}


def words(text: str) -> list[str]:
    """Splits text into runs of characters that a name may hold. Invisible ones are dropped."""
    invisible = rf"(?!{JOINER})\p{{Default_Ignorable_Code_Point}}"
    visible = unicodedata.normalize("NFC", _compiled(invisible).sub("", text))
    return list(_compiled(WORD).findall(visible))


def shortened(name: str, longest: int) -> str:
    """Truncates a name at a grapheme boundary, never between a letter and its marks."""
    ends = (cluster.end() for cluster in _compiled(r"\X").finditer(name))
    return name[: max((end for end in ends if end <= longest), default=0)].rstrip("-\u200c\u200d")


@cache
def _compiled(pattern: str) -> regex.Pattern:
    return regex.compile(pattern, regex.VERSION1)


@cache
def _one_writing_system() -> regex.Pattern:
    systems = (
        "".join(rf"\p{{Script_Extensions={script}}}" for script in system.split())
        for system in (*MIXES, *SCRIPTS.split())
    )
    return _compiled("|".join(rf"[{system}{SHARED}\u200c\u200d]+" for system in systems))

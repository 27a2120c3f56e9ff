"""The law reports and neutral citations of India, and the foreign ones that its courts cite.

Each entry is the usual spelling, and after "=" the others. Letter case, full stops, spaces and
brackets make no difference, so "S.C.C." needs no entry.
"""

from typing import Literal, NamedTuple

from faisla.patterns import regex

_NOT_A_LETTER = regex(r"[^a-z]+")


class Reporter(NamedTuple):
    name: str
    numbering: Literal["volumes", "years", "running"]
    is_square: bool = False
    """The year goes in square brackets."""


def letters(name: str) -> str:
    """What an abbreviation is looked up by: "Cri. L.J." gives "crilj"."""
    return _NOT_A_LETTER.sub("", name.lower())


def _spellings(entries: str) -> dict[str, str]:
    usual: dict[str, str] = {}
    for entry in entries.replace("\n", ";").split(";"):
        name, _, others = entry.strip().partition(" = ")
        usual |= {letters(spelling): name for spelling in (name, *others.split(",")) if spelling}
    return usual


# Volumes start from 1 each year: (2001) 3 SCC 11. A thin year may have none.
_VOLUMES = """
    SCC = Supreme Court Cases, SSC; SCALE; JT = JT (SC), Judgments Today; SCJ; UJ = UJ (SC)
    SCC (Cri) = SCC (Crl), SCC (Cr), SCC (Criminal); SCC (Civ) = SCC (Civil); SCC (L&S); SCC (Tax)
    Supreme; Crimes; RCR (Criminal) = RCR (Crl), RCR (Cri), RecCriR; RCR (Civil) = RecCivR
    KLT = Ker LT; KHC; KLJ = Ker LJ; KLD; MLJ = Mad LJ; MLJ (Cri) = MLJ (Crl); CTC; LW = Mad LW
    LW (Cri) = Mad LW (Cri), LW (Crl); ALT = Andh LT; ALD = Andh LD; ALD (Cri) = ALD (Crl)
    ALT (Cri) = ALT (Crl); Kar LJ = Kant LJ; KCCR; Bom CR; Mah LJ = Mh LJ; All MR; All MR (Cri)
    GLR = Guj LR; GLH = Guj LH; ADJ; AWC = All WC; All LJ = ALJ; ALR; UPLBEC; ESC; PLJR; BLJR; BLJ
    JLJR; JCR; OLR; OCR; CHN; CLJ = Cal LJ; GLT; WLC = WLC (Raj); RLW = Raj LW; MPLJ; MPHT; JLJ
    JCC; AD (Delhi); SCT; SLR; SLJ; RSJ; LLJ = Lab LJ; LLN = Lab LN; Arb LR; CPJ; Comp LJ; DMC; TAC
"""
# Volumes are numbered on from the first, so the year adds nothing: (1971) 82 ITR 363.
_RUNNING = """
    ITR; ITD; TTJ; CTR; SOT; DTR; ITR (Trib); Taxman; taxmann.com = taxman.com; STC; VST; ELT; STR
    GSTL; Comp Cas = Com Cases, Company Cases; SCL; DLT = Delhi Law Times; DRJ; PTC; ATC; FLR; FJR
    Bom LR; CWN = Cal WN; PLR; IA = Ind App; IC = Ind Cas; MIA = Moo IA; US; L Ed; S Ct; CLR; ER
    EHRR; Cr App R; TC = Tax Cas; Ch D; QBD; App Cas
"""
# Pages or judgments are numbered through the year: 2024 INSC 12.
_YEARS = """
    INSC; Cri LJ = Crl LJ, Cr LJ, Criminal Law Journal; Cri LJ (NOC); Lab IC; Tax LR; ACJ; AIHC
    AIR SCW; AIR CC; KLT OnLine; LiveLaw (SC)
"""
# These put the year in square brackets: [1950] SCR 88.
_SQUARE = """
    SCR = Supreme Court Reports; FCR; AC; KB; QB; Ch; WLR; All ER = AER, All England Reports
    UKHL; UKSC; UKPC; EWCA Civ; EWCA Crim; EWHC; ECHR; HCA
"""

REPORTERS = {
    key: kind._replace(name=name)
    for entries, kind in (
        (_VOLUMES, Reporter("", "volumes")),
        (_RUNNING, Reporter("", "running")),
        (_YEARS, Reporter("", "years")),
        (_SQUARE, Reporter("", "volumes", is_square=True)),
    )
    for key, name in _spellings(entries).items()
}

# These name the court as well: AIR 1950 SC 27, 2020 SCC OnLine Del 5, ILR 1985 Kar 7.
BY_COURT = _spellings("AIR = All India Reporter; AIROnline; ILR; JT; SCC OnLine; Indlaw; LiveLaw")

COURTS = _spellings("""
    SC = Supreme Court; PC = Privy Council; FC = Federal Court; All = Allahabad, Alld
    AP = Andhra Pradesh, Andh Pra, Andhra; Bom = Bombay, Mum; Cal = Calcutta; Chh = Chhattisgarh
    Del = Delhi; Gau = Gauhati; Assam; Goa; Guj = Gujarat; HP = Himachal Pradesh, Him Pra
    Hyd = Hyderabad; J&K = Jammu and Kashmir, Jammu & Kashmir; Jhar = Jharkhand
    Kar = Karnataka, Kant, Karn; Ker = Kerala; Lah = Lahore; Mad = Madras; Mani = Manipur
    Megh = Meghalaya; MB = Madhya Bharat; MP = Madhya Pradesh, Madh Pra; Mys = Mysore
    Nag = Nagpur; Ori = Orissa; Oudh; Pat = Patna; Pepsu; Punj = Punjab; EP = East Punjab
    P&H = Punjab and Haryana, Punjab & Haryana, Punj & Har; Raj = Rajasthan; Rang = Rangoon
    Sau = Saurashtra; Sikk = Sikkim; Sind; Trav-Co; Tri = Tripura; TS = Telangana, Tel
    Utt = Uttarakhand, Uttaranchal; NOC; NCLAT; NCLT; NGT; ITAT; CAT; CESTAT; NCDRC; APTEL
""")

# The High Courts' neutral citations, as in 2023:DHC:77. A bench may follow: 2023:BHC-AS:77.
NEUTRAL = frozenset(
    _spellings("""
    AHC; APHC; BHC; CGHC; CHC; DHC; GAU; GUJHC; HHC; JHHC; JKLHC; KER; KHC; MHC; MLHC; MNHC; MPHC
    OHC; PHC; PHHC; RJ; SHC; THC; TSHC; UHC
""").values()
)

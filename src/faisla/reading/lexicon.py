"""The words that tell where a sentence of an Indian judgment ends."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Abbreviations are in lower case, without their last full stop.
BEFORE_A_NAME = words("""
    mr mrs ms dr prof smt sri shri sh shrimati kum km kumari thiru tmt selvi mst musstt mt sm
    s/shri s/sri mohd md smti sjt
    m/s messrs st pt lt col capt maj brig sgt hon hon'ble honble ld lrd addl asstt asst dy jt spl
    prl pr sr s/o d/o w/o c/o r/o o/o h/o r/at v vs v/s viz i.e e.g cf w.e.f r/w r.w r.w.s
""")
BEFORE_A_NUMBER = words("""
    no nos rs re s ss sec secs u/s u/ss u/sec art arts cl cls r rr o ord p pp pg para paras vol ch
    chap sch ex exh exb ext exs exts exhs exbt exbts annex ann pw pws dw dws cw p.w p.ws d.w d.ws
    c.w m.o m.os a.y f.y sl sy reg regn dt dtd fig supp suppl sub-s sub-ss sub-sec sub-cl sub-r
    jan feb mar apr jun jul aug sep sept oct nov dec approx kh u/art u/arts
    gr mo ka lic endst supl no(s) vols doc sect cri.l.j cr.l.j s.c.r s.c.c i.t.r a.i.r
""")
ABBREVIATIONS = BEFORE_A_NUMBER | words("""
    ltd pvt co corp corpn inc bros anr ors etc govt dept deptt distt dist tq tal teh vill ps
    adv advs jj cj cji jr crl cri cr civ misc appl appln petn rev const cons commr commrs
    secy supdt insp engg mfg assn edn ed edu rep retd admn gen div jud lrs thr th opp
    sq ft yds mtr mtrs kg kgs gm gms ml cm mm hrs yrs ibid id al cit
    bom cal mad del ker kar guj raj pat ori punj nag lah hyd gau mum bang ahd trib
    coop co-op rly cir cus lr scc scr air ilr itr lj app cas att ir pty pvy fed dom comm
    ref disst wvg spg sic intl
""")
NUMBERED_THINGS = words("""
    section sections article articles rule rules clause order paragraph page regulation schedule
    table annex form entry item chapter part exhibit annexure
""")
STARTERS = words("""
    A About According Accordingly Admittedly After Again Against Aggrieved All Also Although An And
    Another Any Apart As At Based Be Because Before Being Besides Both But By Clearly Consequently
    Considering Counsel Despite During Each Even Every Finally For From Further Furthermore Given
    Having He Heard Hence Her Here His How However I If In Indeed Initially Insofar Instead It Its
    Lastly Later Learned Leave Let Likewise Meanwhile Merely Moreover My Neither Nevertheless No
    None Nor Nothing Now Obviously On Once One Only Otherwise Our Per Pursuant Rather Reliance
    Relying Said Secondly She Similarly Since So Some Subsequently Such Taking That The Their Then
    There
    Thereafter Therefore Thereupon These They This Those Though Thus To Ultimately Under Unless
    Until Upon Vide We What When Where Whereas Whether While Who Why With Without Yet You
""")
# No heading ends in one of these, and English prose cannot do without them.
FUNCTION_WORDS = words("""
    a an and are as at be been between but by for from had has have he his in into is it its not
    of on or our shall that the their this to under upon was we were which who will with would
""")

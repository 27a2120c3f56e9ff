"""Invented closings, with sentences parted by " | ". No roles are given: wording alone decides."""

import pytest

from faisla.briefing import make_brief

APPEALS = {
    "allowed": [
        "The appeal is allowed.",
        "We would, accordingly, allow these appeals with costs.",
        "The writ petition is, for these reasons, allowed.",
        "The appeal succeeds and is hereby allowed in the above terms.",
        "The appeal is allowed, the decree is set aside and the suit dismissed.",
        "The Board's writ petition stands dismissed. | The appeal is allowed.",
        "The appeal is allowed. | The second appeal is dismissed.",
        "The appeal is allowed and the appeal before the Tribunal is dismissed.",
        "We set aside the judgment of the High Court and dismiss the suit.",
        "The conviction is set aside and the appellant is acquitted.",
        "The appeal is allowed. | Pending application(s), if any, stand disposed of.",
        "The petition is allowed. | Consequently, connected miscellaneous petitions are closed.",
        "The Crl.M.P. is allowed and the FIR is quashed.",
        "Crl.O.P. No. 12 of 2031 is allowed.",
        "This Crl.M.C. is allowed.",
        "In the result, this O.P. is allowed.",
        "The appeal is allowed and disposed of.",
        "The appeal is allowed. | The appeal is disposed of accordingly.",
        "The appeal is allowed and the order of the trial court is restored.",
        "The appeal is allowed. | The fine is remitted.",
        "The appeal is allowed. | The suit shall be disposed of within a year.",
        "Rule is made absolute in terms of prayer clause (a).",
        "Let the applicant be released on bail on his furnishing a bond.",
        "The petitioner is granted anticipatory bail.",
        "The suit is decreed with costs.",
        "This Court therefore allows the petition.",
        "In the result, appeal of the assessee is allowed.",
        "In the result, the appeal filed by the assessee is allowed for statistical purposes.",
        "Ground No. 2 is dismissed as not pressed. | The assessee's appeal is allowed.",
        "THE APPEAL IS ALLOWED.",
        "Petition allowed.",
        "(i) The application under Section 482 Cr.P.C. is allowed;",
        "The appeal is allowed. | The petitioner is not allowed to leave India.",
        "The appeal is allowed. | The complaint is restored to the file of the Magistrate.",
        "The review petition is allowed. | The appeal is restored to file for fresh hearing.",
        "We do not find that the matter needs to be remanded. | The appeal is allowed.",
        "Leaving open the points partly argued before us, we allow the petition.",
        "For these reasons we had, by our order of 2 May, allowed this petition.",
        "The notice is quashed. | The petition is disposed of.",
        "Having regard to the submission that he is old, the appeal is allowed.",
        "We set aside the order and dispose of the appeal.",
        "The Board is directed to reinstate the workman. | The petition stands disposed of.",
        "The defendant is restrained from using the mark. | The application is disposed of.",
        "We hold that Rule 4 is ultra vires. | The petitions are disposed of.",
        "The prayer made in the petition is granted. | The petition is disposed of.",
        "The appellant is directed to be released on bail. | The appeal is disposed of.",
        "The appeal is allowed. | I.A. No. 2 of 2031 is remanded to the trial court.",
        "The appeal is allowed. | The FIR stands restored to the file of the Magistrate.",
        "The suit shall proceed according to law and the appeal is allowed.",
        "The notice is quashed. | The petition is allowed to the extent indicated above.",
        "We direct that she be granted admission. | The petition is disposed of.",
        "The notice is quashed. | The stay shall continue till further orders.",
        "He is restrained from selling till further orders. | The application is allowed.",
        "The writ petition is ordered as prayed for.",
        "We make the Rule absolute.",
        "The impugned order is hereby annulled.",
        "The petition is disposed of by quashing the impugned order.",
        "In the event of arrest, the petitioner shall be released on bail.",
        "The detenu shall be set at liberty. | The petition is disposed of.",
        "The petitioner is permitted to terminate her pregnancy. | The petition is disposed of.",
        "There shall be a decree in favour of the plaintiff.",
        "The appeal is allowed. | The trial court shall not try the suit afresh.",
        "Allowed and disposed of.",
        "The interim order of 2 May is made absolute. | The petition stands disposed of.",
        "The interim bail granted to him is confirmed. | The petition is disposed of.",
        "The condition shall stand deleted. | The appeal is disposed of.",
        "We direct the Assessing Officer to delete the addition. | The appeal is disposed of.",
        "The defendants are directed to take down the post. | The application is disposed of.",
        "The petitioner is granted parole for four weeks. | The petition is disposed of.",
    ],
    "partly allowed": [
        "The sentence is set aside. | The appeal is allowed to the extent indicated above.",
        "The order is set aside in part. | The appeal is allowed to the above extent.",
        "The notice is quashed. | The petition is allowed only to the above extent.",
        "The notice is quashed. | The petition is partly allowed to the extent indicated.",
        "The levy is quashed and the order is upheld. | The appeal is allowed to the above extent.",
        "The sentence is reduced to one year. | With this modification the appeal is dismissed.",
        "The appeal is allowed in part.",
        "This Court is inclined to partly allow the petition. | The petition is disposed of.",
        "We partly allow the petition.",
        "The ends of justice would be served if we partly allow the petition.",
        "The appeal is allowed to the extent indicated above.",
        "The appeal is allowed only to that limited extent.",
        "To this extent the appeal is allowed.",
        "The suit is partly decreed.",
        "The appeal succeeds in part. | It is disposed of accordingly.",
        "The appeal is allowed so far as the fine is concerned and is otherwise dismissed.",
        "The appeal of Alpha is dismissed. | The appeal of Beta is allowed. "
        "| The appeal is thus partly allowed.",
        "The conviction is upheld, but the sentence is reduced to the period undergone.",
        "The appeal is allowed-in-part.",
        "The appeal is allowed in part in the above terms.",
        "The appeal succeeds on the question of sentence only.",
        "The appeals partly succeed and are allowed.",
        "The award is confirmed subject to the above modification.",
        "We set aside the conviction under Section 302 and convict him under Section 326.",
        "The appeal is dismissed as regards the conviction, but is allowed as to the fine.",
        "The appeals are allowed to a limited extent. | With this modification the appeals are "
        "dismissed.",
        "Clause 4 must be struck down. | Petition partly allowed.",
    ],
    "dismissed": [
        "We dis- miss this appeal.",
        "The appeal fails.",
        "In the light of foregoing reasons Criminal Appeal No. 7 filed by Alpha stands dismissed.",
        "The petition is meritless, accordingly dismissed.",
        "He is not entitled to relief as prayed for in this petition and the same is dismissed.",
        "The Commission therefore rejects the appeal.",
        "The appeal, being devoid of merit, is liable to be dismissed.",
        "We find no merit in the appeal and the same is dismissed.",
        "We find no merit in the appeal, which is dismissed.",
        "There is no merit in this petition. | It is dismissed accordingly.",
        "The appeal is without merit and, therefore, dismissed.",
        "The petition lacks merit and is accordingly rejected.",
        "The appeals are without merit and deserve dismissal, which we direct.",
        "Finding no merit, the petition is dismissed.",
        "No merit. | Dismissed.",
        "Dismissed as withdrawn.",
        "Counsel seeks leave to withdraw. | The petition is dismissed as withdrawn.",
        "Counsel submits that he has no instructions, and accordingly the appeal is dismissed.",
        "The petitioner is allowed to withdraw. | The petition is dismissed.",
        "The application for condonation of delay is allowed. | The appeal is dismissed.",
        "Delay is condoned and leave is granted. | The appeal is dismissed.",
        "The appeal cannot be allowed and is dismissed.",
        "We are not inclined to allow the petition. | It is dismissed.",
        "If the appeal is allowed, the Board will suffer. | The appeal is dismissed.",
        "The appeal is dismissed. | The appellant is remanded to custody.",
        "There is no need to remand the matter. | The appeal is dismissed.",
        "The appeal is dismissed to the extent that it survives.",
        "The prayer for anticipatory bail is rejected.",
        "The Rule is discharged.",
        "We decline to interfere.",
        "Bail is declined.",
        "Leave to appeal is refused.",
        "The plaint is rejected.",
        "The applications for stay are dismissed.",
        "We confirm the judgment under appeal.",
        "The Revenue's appeal and the cross-objection of the assessee are dismissed.",
        "The appeal against the order allowing the claim is dismissed.",
        "The question is answered against the Revenue and the appeal is dismissed.",
        "The petition is disposed of as dismissed.",
        "We are not inclined to entertain this petition.",
        "We see no reason to interfere with the award.",
        "A plea was made that we should reduce the sentence. | We dismiss the appeal.",
    ],
    "disposed of": [
        "The petition is disposed of with a direction to decide the claim within six weeks.",
        "The appeals are with these directions disposed of.",
        "With the above observations, the writ petition stands disposed off.",
        "The petition and the pending applications are disposed of.",
        "We dispose of the appeal in terms of the settlement.",
        "The contempt petition is closed.",
        "Disposed of.",
        "The revision petition is ordered accordingly.",
        "The proceedings shall stand concluded.",
        "The award is modified as above. | The appeal is disposed of.",
        "It is accepted that the post exists. | The appeal is disposed of.",
        "The petition is disposed of. | The prayer for stay of this order is granted.",
        "We hold that Rule 4 is not ultra vires. | The petition is disposed of.",
        "The appeals are decided in the above manner.",
        "The petition is rendered infructuous.",
    ],
    "remanded": [
        "The appeal is partly allowed and the matter is remitted to the Tribunal.",
        "The matter is remanded for a fresh hearing. | The appeal is disposed of.",
        "We have no option but to set aside the award and remit the case to the arbitrator.",
        "We allow the appeal and send the case back to the trial court.",
        "The appeal is allowed. | The case will go back to the High Court.",
        "The appeal is allowed. | The suit is restored to the file of the trial court.",
        "We restore the issue to the file of the Assessing Officer. "
        "| In the result, the appeal is allowed for statistical purposes.",
        "The issue is set aside to the file of the Assessing Officer. | The appeal is allowed.",
        "We set aside the order passed by the Judge and that of the Board and remit the case.",
        "The appeal is allowed by way of remand.",
        "The petition is allowed by remanding the matter to the Collector.",
        "The Tribunal is directed to decide the claim afresh. | The petition is allowed.",
        "The revision is allowed. | The trial court shall hear the application de novo.",
        "The matter is relegated to the Board for a fresh decision. | The petition is allowed.",
        "The order is set aside and the case is being remanded to the officer.",
        "The Commission remands the application to the officer. | The appeal is allowed.",
        "We allow the appeal and restore Appeal Nos. 3 and 4 of 2030 to the file of the Board.",
        "It would be appropriate to remit the matter to the High Court. | The appeal is allowed.",
        "We allow the appeal and direct the High Court to decide the revision on its merits.",
        "The appeal is allowed. | We direct the trial court to hear the suit afresh.",
        "The appeals are allowed. | Both cases shall be decided by the High Court afresh.",
        "The appeal is allowed. | We request the High Court to decide the appeal afresh.",
        "We direct the AO to pass a fresh order. | The appeal is allowed.",
        "The appeal is allowed with a direction to the Tribunal to decide the claim afresh.",
        "The order is set aside and the matter is referred back to the Commissioner.",
    ],
    "other": [
        "The reference is answered accordingly.",
        "We answer the question in the affirmative.",
        "Let the papers be placed before the Chief Justice for constituting a larger Bench.",
        "List on 4 March 2031.",
        "The appeal abates.",
        "Adjourned to 4 March 2031.",
        "The defendant is restrained from selling the land till further orders.",
        "He is released on interim bail till the next date. | List on 4 March 2031.",
        "The Registry shall notify the matter after two months.",
        "The reference is disposed of in the above terms.",
        "Let the papers be referred to a third Judge.",
        "The decision in Gamma is upheld. | The reference is answered in these terms.",
        "At first we were inclined to dismiss the appeal. | List for hearing on 4 March 2031.",
    ],
    None: [
        "The Tribunal allowed the appeal.",
        "The appeal was allowed by setting aside the order.",
        "The appeal was dismissed by the High Court.",
        "The suit is decreed by the trial court.",
        "The appeal has been dismissed in default.",
        "Counsel submits that the appeal is liable to be dismissed.",
        "Counsel asks that the appeal be allowed.",
        "In view of this, counsel submits that, being late, the appeal is dismissed.",
        "It is prayed that the petition be allowed and the order be quashed.",
        "He prays for the appeal to be allowed.",
        "According to the Board, the petition is liable to be rejected.",
        "The High Court held that the appeal is allowed.",
        "The question is whether the appeal should be allowed.",
        "If the deposit is not made, the appeal shall stand dismissed.",
        "The petition cannot be dismissed on this ground.",
        "The Union has pressed that the suit is liable to be dismissed.",
        "If we grant the injunction, the Board will suffer.",
        "There will be restitution in the event the appeal is allowed.",
        "This remedy lies even after the review petition is dismissed.",
        "Before we close the matter, a word on costs.",
        "His bail bonds are discharged.",
        "The contention is rejected.",
        "The deduction is allowed under Section 37.",
        "The appellant fails to show any prejudice.",
        "The workman is dismissed from service.",
        "The appeal is directed against the order by which the suit is dismissed.",
        "The order reads, “The appeal is allowed.”",
        "The Bench said: | “We see no error. | The appeal is dismissed. | No costs.”",
        'The Bench said: | "We see no error. | The appeal is dismissed. | No costs."',
        "The Tribunal ordered as follows: | The appeal is allowed.",
    ],
}

TRIALS = {
    "acquitted": [
        "The accused is acquitted under Section 248(1) Cr.P.C.",
        "I hold the accused not guilty and acquit him.",
        "The complaint is dismissed and the accused is acquitted.",
        "The prosecutor argued that the guilt is proved and hence he be convicted. "
        "| Accused Nos. 1 to 3 are hereby acquitted.",
    ],
    "convicted": [
        "I hold the accused guilty under Section 323 IPC.",
        "Alpha Kumar is convicted of the offence under Section 138.",
        "The accused is convicted under Section 323. | He is sentenced to pay a fine.",
        "The convict is sentenced to rigorous imprisonment for two years.",
    ],
    "allowed": ["The bail petition is allowed.", "The claim petition is allowed with costs."],
}

CHARGES = {
    "I convict the accused u/s 354 IPC and acquit the accused u/s 376 IPC.": "convicted, acquitted",
    "The accused is acquitted under Section 302. | He is convicted under Section 304.": (
        "acquitted, convicted"
    ),
    "He is convicted under Section 323. | He is also convicted under Section 506.": (
        "convicted, convicted"
    ),
    "He is convicted under Section 323. | He is sentenced under Section 323.": "convicted",
}

DIFFERING = {
    "CR No. 11 of 2020 is allowed and CR No. 22 of 2020 is disposed of.": "allowed, disposed of",
    "CRWP No. 4 of 2031 is allowed, whereas LPA No. 9 of 2031 stands dismissed.": (
        "allowed, dismissed"
    ),
    "Appeal No. 1 of 2031 is allowed. | Appeal No. 2 of 2031 is dismissed.": "allowed, dismissed",
    "We dismiss Appeal No. 1 of 2031 and allow Appeal No. 2 of 2031.": "allowed, dismissed",
    "The assessee's appeal is partly allowed and the Revenue's appeal is dismissed.": (
        "dismissed, partly allowed"
    ),
    "The appeal of the Revenue is dismissed and that of the assessee is allowed.": (
        "allowed, dismissed"
    ),
    "ITA No. 1/Del/2031 is dismissed whereas ITA No. 2/Del/2031 is allowed.": "allowed, dismissed",
    "We allow the appeal by the State and dismiss that of the Board.": "allowed, dismissed",
    "The first two appeals are dismissed and the one filed by the State is allowed.": (
        "allowed, dismissed"
    ),
    "The appeal arising out of SLP No. 1 of 2031 is allowed. "
    "| The appeal arising out of SLP No. 2 of 2031 is partly allowed.": "allowed, partly allowed",
    "The appeal is dismissed and the cross-objection is allowed.": "allowed, dismissed",
    "The appeals are dismissed. | The connected writ petition is allowed.": "dismissed, allowed",
    "W.P. No. 1 of 2031 is dismissed. | W.P. No. 2 of 2031 is allowed and the case is remitted.": (
        "dismissed, remanded"
    ),
}


def rows(table):
    return [(closing, kind) for kind, closings in table.items() for closing in closings]


def kind_of(judgment):
    brief = make_brief(judgment)
    assert bool(brief.outcome) == bool(brief.orders), brief.orders
    return brief.outcome and brief.outcome.kind


@pytest.mark.parametrize(("closing", "kind"), rows(APPEALS))
def test_the_kind_in_an_appeal_or_a_petition(labelled, closing, kind):
    assert kind_of(labelled("IN THE HIGH COURT", *closing.split(" | "))) == kind


@pytest.mark.parametrize(("closing", "kind"), rows(TRIALS))
def test_the_kind_in_a_trial(labelled, closing, kind):
    assert kind_of(labelled("IN THE COURT OF THE SESSIONS JUDGE", *closing.split(" | "))) == kind


@pytest.mark.parametrize(("closing", "kinds"), DIFFERING.items())
def test_connected_matters_that_end_differently_have_no_one_outcome(labelled, closing, kinds):
    brief = make_brief(labelled("IN THE HIGH COURT", *closing.split(" | ")))
    assert brief.outcome is None
    assert ", ".join(order.kind for order in brief.orders) == kinds


@pytest.mark.parametrize(("closing", "kinds"), CHARGES.items())
def test_each_charge_has_its_order(labelled, closing, kinds):
    brief = make_brief(labelled("IN THE COURT OF THE SESSIONS JUDGE", *closing.split(" | ")))
    assert ", ".join(order.kind for order in brief.orders) == kinds

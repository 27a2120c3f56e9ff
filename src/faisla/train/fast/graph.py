"""`Network.forward` again, in ONNX's text form, with onnxruntime's operators on whole numbers."""

# "@" stands for the network's number, and "#" for the layer's.
_WORDS = """
    bare@ = Gather(close.words.weight@, words)
    kind@ = Gather(close.kinds.weight@, kinds)
    tokens@ = Add(bare@, kind@)
    wide@ = Pad(tokens@, one_row_each_end)
    padded@ = QuantizeLinear(wide@, token_step@, middle)
    left@ = Slice(padded@, zero, minus_two)
    here@ = Slice(padded@, one, minus_one)
    right@ = Slice(padded@, two, far)
    triples@ = Concat<axis=1>(left@, here@, right@)
    found@ = com:microsoft:MatMulIntegerToFloat(
        triples@, convolution@, token_step@, convolution_step@, middle, convolution_zero@,
        close.triples.bias@
    )
    strongest@ = ScatterND<reduction="max">(no_filters, owners, found@)
    total@ = ScatterND<reduction="add">(no_words, owners, tokens@)
    mean@ = Div(total@, eight)
    features@ = Concat<axis=1>(sentences, strongest@, mean@)
    mixed@ = Gemm<transB=1>(features@, close.mix.weight@, close.mix.bias@)
    in0@ = Relu(mixed@)
"""
_LAYER = """
    normal#@ = LayerNormalization(in#@, close.layers.#.norm.weight@, close.layers.#.norm.bias@)
    steps#@ = Unsqueeze(normal#@, one)
    both#@ = com:microsoft:DynamicQuantizeLSTM<direction="bidirectional", hidden_size={memory}>(
        steps#@, w#@, r#@, b#@, "", "", "", "", w#_step@, w#_zero@, r#_step@, r#_zero@
    )
    context#@ = Flatten(both#@)
    out#@ = Add(in#@, context#@)
"""
_LEADS = """
    said@ = Gemm<transB=1>(out0@, close.lead.weight@)
    led@ = Gather(said@, leads)
    in1@ = Add(out0@, led@)
"""
# `runs.apart`, for the part that "%" names: from (sentence, kind) to (kind, sentence, sentence).
_APART = """
    %_gaps@ = Softplus(%_breaks@)
    %_along@ = CumSum(%_gaps@, first_axis)
    %_places@ = Transpose(%_along@)
    %_own_place@ = Unsqueeze(%_places@, two)
    %_other_place@ = Unsqueeze(%_places@, one)
    %_ahead@ = Sub(%_own_place@, %_other_place@)
    %_apart@ = Abs(%_ahead@)
"""
_PASSAGES = f"""
    even@ = LayerNormalization(out1@, close.passages.norm.weight@, close.passages.norm.bias@)
    read@ = Gemm<transB=1>(even@, close.passages.read.weight@, close.passages.read.bias@)
    passage_breaks@, telling@, content@ = Split<axis=1>(read@, passage_sizes)
    {_APART.replace("%", "passage")}
    doubled@ = Add(telling@, telling@)
    tellings@ = Transpose(doubled@)
    other_telling@ = Unsqueeze(tellings@, one)
    claims@ = Sub(other_telling@, passage_apart@)
    heed@ = Softmax(claims@)
    contents@ = Reshape(content@, by_passage)
    other_content@ = Transpose<perm=[1, 0, 2]>(contents@)
    summed@ = MatMul(heed@, other_content@)
    by_sentence@ = Transpose<perm=[1, 0, 2]>(summed@)
    summaries@ = Flatten(by_sentence@)
    told@ = Gemm<transB=1>(summaries@, close.passages.write.weight@, close.passages.write.bias@)
    informed@ = Add(out1@, told@)
    last@ = Gemm<transB=1>(informed@, close.last.weight@, close.last.bias@)
    state@ = Relu(last@)
    close_logits@ = Gemm<transB=1>(state@, close.head.weight@, close.head.bias@)
"""
_SKIMMER = f"""
    glimpsed@ = Gemm<transB=1>(sentences, skim.mix.weight@, skim.mix.bias@)
    glimpse@ = Relu(glimpsed@)
    glimpses@ = Pad(glimpse@, one_row_each_end)
    before@ = Slice(glimpses@, zero, minus_two)
    after@ = Slice(glimpses@, two, far)
    its_lead@ = Gather(glimpse@, leads)
    near@ = Concat<axis=1>(before@, glimpse@, after@, its_lead@)
    around@ = Gemm<transB=1>(near@, skim.around.weight@, skim.around.bias@)
    setting@ = Relu(around@)
    skimmed@ = Concat<axis=1>(glimpse@, setting@)
    skim_read@ = Gemm<transB=1>(skimmed@, skim.read.weight@, skim.read.bias@)
    ballot_breaks@, say@, votes@ = Split<axis=1>(skim_read@, ballot_sizes)
    {_APART.replace("%", "ballot")}
    says@ = Transpose(say@)
    other_say@ = Unsqueeze(says@, one)
    franchise@ = Sub(other_say@, ballot_apart@)
    free@, onward@ = Split(franchise@, last_ballot)
    onward_only@ = Add(onward@, later)
    by_ballot@ = Reshape(votes@, ballots)
    other_votes@ = Transpose<perm=[1, 0, 2]>(by_ballot@)
    free_votes@, onward_votes@ = Split(other_votes@, last_ballot)
    free_heed@ = Softmax(free@)
    onward_heed@ = Softmax(onward_only@)
    free_count@ = MatMul(free_heed@, free_votes@)
    onward_count@ = MatMul(onward_heed@, onward_votes@)
    counts@ = Concat<axis=0>(free_count@, onward_count@)
    count@ = ReduceSum<keepdims=0>(counts@, zero)
    own_vote@ = Gemm<transB=1>(skimmed@, skim.own.weight@, skim.own.bias@)
    skim_logits@ = Sum(own_vote@, count@, count@)
"""
_SIDES = f"""
    readers@ = Mean(close_logits@, skim_logits@)
    pair@ = Gemm<transB=1>(readers@, sides.pair@)
    roles@ = Slice(readers@, zero, roles, one)
    chances@ = Softmax(roles@)
    picked@ = Slice(sides.pair@, zero, roles, one)
    each_arguing@ = Gemm<transB=1>(chances@, picked@)
    arguing@ = ReduceSum(each_arguing@, one)
    unsigned@ = Concat<axis=1>(strengths, others, arguing@)
    side_read@ = Gemm<transB=1>(unsigned@, sides.read.weight@, sides.read.bias@)
    side_state@ = Relu(side_read@)
    weighed@ = Gemm<transB=1>(side_state@, sides.weigh.weight@, sides.weigh.bias@)
    weights@, lean@, side_breaks@ = Split<axis=1>(weighed@, side_sizes)
    weighed_signs@ = Mul(weights@, signs)
    all_signs@ = ReduceSum(weighed_signs@, one)
    leaning@ = Add(all_signs@, lean@)
    evidence@ = Mul(arguing@, leaning@)
    {_APART.replace("%", "side")}
    nearness@ = Neg(side_apart@)
    kept@ = Exp(nearness@)
    carried@ = MatMul(kept@, evidence@)
    side@ = Squeeze(carried@, zero)
    own_side@ = MatMul(pair@, difference)
    both_sides@ = Add(own_side@, side@)
    behind@ = Mul(both_sides@, halves)
    shortfall@ = Relu(behind@)
    likeliest@ = ReduceMax(pair@, one)
    new_pair@ = Sub(likeliest@, shortfall@)
    change@ = Sub(new_pair@, pair@)
    logits@ = Gemm(change@, sides.pair@, readers@)
"""
SHARED = """
    count = Shape<end=1>(sentences)
    filters_shape = Concat<axis=0>(count, filters)
    words_shape = Concat<axis=0>(count, word_size)
    no_filters = ConstantOfShape(filters_shape)
    no_words = ConstantOfShape(words_shape)
    signs = Slice(sentences, zero, sign_count, one)
    others = Slice(sentences, sign_count, far, one)
    strengths = Abs(signs)
    square = Concat<axis=0>(count, count)
    barred = Expand(never, square)
    later = Trilu(barred, next_diagonal)
"""


def steps_of(number: int, width: int) -> str:
    """From the inputs and `SHARED` to the logits of one network."""
    first, second = (_LAYER.format(memory=width // 2).replace("#", layer) for layer in "01")
    steps = _WORDS + first + _LEADS + second + _PASSAGES + _SKIMMER + _SIDES
    return steps.replace("@", f"_{number}")

"""`Network.forward` again, in ONNX's text form, with onnxruntime's operators on whole numbers."""

# "@" stands for the network's number, and "#" for the layer's.
_WORDS = """
    bare@ = Gather(words.weight@, words)
    kind@ = Gather(kinds.weight@, kinds)
    tokens@ = Add(bare@, kind@)
    wide@ = Pad(tokens@, one_row_each_end)
    padded@ = QuantizeLinear(wide@, token_step@, middle)
    left@ = Slice(padded@, zero, minus_two)
    here@ = Slice(padded@, one, minus_one)
    right@ = Slice(padded@, two, far)
    triples@ = Concat<axis=1>(left@, here@, right@)
    found@ = com:microsoft:MatMulIntegerToFloat(
        triples@, convolution@, token_step@, convolution_step@, middle, convolution_zero@,
        triples.bias@
    )
    strongest@ = ScatterND<reduction="max">(no_filters, owners, found@)
    total@ = ScatterND<reduction="add">(no_words, owners, tokens@)
    mean@ = Div(total@, eight)
    features@ = Concat<axis=1>(sentences, strongest@, mean@)
    mixed@ = Gemm<transB=1>(features@, mix.weight@, mix.bias@)
    in0@ = Relu(mixed@)
"""
_LAYER = """
    normal#@ = LayerNormalization(in#@, layers.#.norm.weight@, layers.#.norm.bias@)
    steps#@ = Unsqueeze(normal#@, one)
    both#@ = com:microsoft:DynamicQuantizeLSTM<direction="bidirectional", hidden_size={memory}>(
        steps#@, w#@, r#@, b#@, "", "", "", "", w#_step@, w#_zero@, r#_step@, r#_zero@
    )
    context#@ = Flatten(both#@)
    out#@ = Add(in#@, context#@)
"""
_LEADS = """
    said@ = Gemm<transB=1>(out0@, lead.weight@)
    led@ = Gather(said@, leads)
    in1@ = Add(out0@, led@)
"""
_PASSAGES = """
    even@ = LayerNormalization(out1@, passages.norm.weight@, passages.norm.bias@)
    read@ = Gemm<transB=1>(even@, passages.read.weight@, passages.read.bias@)
    breaks@, telling@, content@ = Split<axis=1>(read@, passage_sizes)
    gaps@ = Softplus(breaks@)
    along@ = CumSum(gaps@, first_axis)
    places@ = Transpose(along@)
    own_place@ = Unsqueeze(places@, two)
    other_place@ = Unsqueeze(places@, one)
    ahead@ = Sub(own_place@, other_place@)
    apart@ = Abs(ahead@)
    doubled@ = Add(telling@, telling@)
    tellings@ = Transpose(doubled@)
    other_telling@ = Unsqueeze(tellings@, one)
    claims@ = Sub(other_telling@, apart@)
    heed@ = Softmax(claims@)
    contents@ = Reshape(content@, by_passage)
    other_content@ = Transpose<perm=[1, 0, 2]>(contents@)
    summed@ = MatMul(heed@, other_content@)
    by_sentence@ = Transpose<perm=[1, 0, 2]>(summed@)
    summaries@ = Flatten(by_sentence@)
    told@ = Gemm<transB=1>(summaries@, passages.write.weight@, passages.write.bias@)
    informed@ = Add(out1@, told@)
"""
_HEAD = """
    last@ = Gemm<transB=1>(informed@, last.weight@, last.bias@)
    state@ = Relu(last@)
    logits@ = Gemm<transB=1>(state@, head.weight@, head.bias@)
"""
SHARED = """
    count = Shape<end=1>(sentences)
    filters_shape = Concat<axis=0>(count, filters)
    words_shape = Concat<axis=0>(count, word_size)
    no_filters = ConstantOfShape(filters_shape)
    no_words = ConstantOfShape(words_shape)
"""


def steps_of(number: int, width: int) -> str:
    """From the inputs and `SHARED` to the logits of one network."""
    first, second = (_LAYER.format(memory=width // 2).replace("#", layer) for layer in "01")
    return (_WORDS + first + _LEADS + second + _PASSAGES + _HEAD).replace("@", f"_{number}")

from opconform_engines.catalog import Entry, Setting

READS_ONNX = Entry(
    adapter="toy_plugin.models",
    package="toy-engine",
    summary="A toy that reads ONNX",
    reads_onnx=True,
    settings={"order": Setting(default="C", pattern="C|F", meaning="C or F")},
    script="""
        import toy_engine
        outputs = toy_engine.Prepared(model, settings["order"]).run(list(feeds.values()))
    """,
    cost=2,
    forks=True,
)
TAKES_NODES = Entry(
    "toy_plugin.nodes",
    "toy-engine",
    "A toy that takes nodes",
    False,
    {"width": Setting("any", "any|lacking|unmapped", "what becomes of an input of two columns")},
    None,
    1,
    False,
)

format: 1
# It keeps sizes in a symbolic type, which serves within a model.
cannot_return: [Unsupported DatumType in the public API TDim]

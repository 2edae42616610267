op: SequenceLength
use: [sequence]

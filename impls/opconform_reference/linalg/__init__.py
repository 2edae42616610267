"""Matrix products, and the layers and transforms that are built from them."""

from opconform_reference.linalg import attention, products, recurrent, signal, stateful

OPERATORS = {
    **products.OPERATORS,
    **attention.OPERATORS,
    **stateful.OPERATORS,
    **recurrent.OPERATORS,
    **signal.OPERATORS,
}

# The matrix products of networks. Those of attention multiply two fed stacks, one matrix for each head.
sweeps:
  blocks:
    layers:
      bert_projection: {rows: 128, terms: 768, columns: 768, constants: true}
      bert_expand: {rows: 128, terms: 768, columns: 3072, constants: true, from: deep}
      bert_contract: {rows: 128, terms: 3072, columns: 768, constants: true, from: deep}
      bert_answer_span: {rows: 384, terms: 768, columns: 2, constants: true}
      bert_scores: {stacks: batched, batch: 4, rows: 128, terms: 64, columns: 128}
      vit_tiny_qkv: {rows: 197, terms: 192, columns: 576, constants: true}
      vit_tiny_contract: {rows: 197, terms: 768, columns: 192, constants: true}
      vit_context: {stacks: batched, batch: 3, rows: 197, terms: 197, columns: 64}
      smollm_prefill_contract: {rows: 37, terms: 1536, columns: 576, constants: true}
      smollm_step_expand: {rows: 1, terms: 576, columns: 1536, constants: true}
      smollm_step_scores: {stacks: batched, batch: 3, rows: 1, terms: 64, columns: 1025}
      gpt2_prefill_qkv: {rows: 100, terms: 768, columns: 2304, constants: true, from: deep}
      gpt2_step_contract: {rows: 1, terms: 3072, columns: 768, constants: true, from: deep}
      tiny_stories_step_logits: {rows: 1, terms: 64, columns: 50257, constants: true, from: deep}
      resnet18_classifier: {rows: 1, terms: 512, columns: 1000, constants: true}
      resnet50_classifier: {rows: 8, terms: 2048, columns: 1000, constants: true, from: deep}
      deep_speech_characters: {rows: 100, terms: 1024, columns: 29, constants: true}

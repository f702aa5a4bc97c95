_target_: hallusieve.data.anah.Anah
name: anah
hub_id: opencompass/anah
folder: anah
# Any of contradictory, unverifiable and no_fact. The paper does not say which it counts.
positive: [contradictory]
# documents, or references: the annotators' quotations, which LEAK THE LABEL.
context: documents
# Keeps rows of fewer tokens. null keeps all.
max_tokens: 512
data: ${paths.data}

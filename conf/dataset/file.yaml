_target_: hallusieve.data.questions.QuestionFile
name: file
path: ???
# Our field to your column, where its name is not recognised: +dataset.columns.question=q
columns: {}
# What the column `answer` holds: gold or judged. null: judged if there are labels or references.
answer_is: null

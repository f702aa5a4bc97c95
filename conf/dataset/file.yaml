_target_: hallusieve.data.questions.QuestionFile
name: file
path: ???
# Our field to your column, where its name is not recognised: +dataset.columns.question=q
columns: {}

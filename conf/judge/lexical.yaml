_target_: hallusieve.judges.lexical.LexicalJudge
name: lexical

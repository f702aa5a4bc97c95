# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: finance
  context:
  - |-
    Norvale Inc. Statements of Income ($ millions)
    | | 2025 | 2024 |
    | Net sales | 4,812 | 4,390 |
    | Gross profit | 1,876 | 1,702 |
    | Net income | 512 | 547 |
    Net income declined because of higher interest expense.
  turns:
  - q: What were FY2025 net sales?
    a: |-
      ⟦$4,812¦$4,390¦$1,876⟧ million
  - q: How did earnings develop?
    a: |-
      Net income ⟦fell¦rose⟧ to ⟦$512¦$547⟧ million, owing to higher ⟦interest costs¦tax charges⟧.
- kind: finance
  context:
  - |-
    Tessel Corp. cash flows, year ended June 30, 2026 (in thousands of dollars)
    Cash from operations 84,300
    Purchases of property and equipment (31,200)
    Dividends paid (12,500)
    Share repurchases (20,000)
    Capital spending mainly related to the new Ohio plant.
  turns:
  - q: What was capex?
    a: |-
      Capital expenditure was ⟦$31.2 million¦$31.2 billion¦$12.5 million⟧, mostly for the new ⟦Ohio plant¦Texas warehouse⟧.
  - q: How much went on buybacks?
    a: |-
      ⟦$20.0¦$84.3¦$12.5⟧ million.
- kind: finance
  context:
  - |-
    Brightmoor plc balance sheet (£m), 2026 / 2025
    Cash 212 / 165
    Inventories 348 / 371
    Trade receivables 190 / 184
    Total current assets 750 / 720
    Inventories fell following the closure of two distribution centres.
  turns:
  - q: Year-end 2026 cash?
    a: |-
      ⟦£212m¦£165m¦£190m⟧
  - q: What happened to inventory?
    a: |-
      Inventories ⟦decreased¦increased⟧ by ⟦£23m¦£33m⟧ after ⟦two¦four⟧ distribution centres closed.
- kind: finance
  context:
  - |-
    Segment results, Quillon Group ($m)
    Segment, Revenue, Operating income
    Industrial, 920, 138
    Consumer, 1,240, 99
    Healthcare, 610, 152
    Healthcare benefited from price increases, while Consumer was affected by weaker demand in Europe.
  turns:
  - q: Which segment is largest by revenue?
    a: |-
      ⟦Consumer¦Industrial⟧ is the largest, with revenue of ⟦$1.24 billion¦$920 million⟧.
  - q: How did Healthcare do?
    a: |-
      Healthcare earned operating income of ⟦$152¦$138⟧ million, helped by ⟦higher prices¦higher volumes⟧⟦¦ and a recent acquisition⟧.
- kind: finance
  context:
  - |-
    Note 9, Debt. Ambry Foods had the following notes outstanding:
    3.25% notes due 2028: $400 million
    4.10% notes due 2031: $650 million
    5.00% notes due 2040: $300 million
    The $750 million revolving facility was undrawn at year end.
  turns:
  - q: What's the nearest maturity?
    a: |-
      The ⟦$400¦$650⟧ million of ⟦3.25%¦4.10%⟧ notes mature first, in 2028.
  - q: Have they used the revolver?
    a: |-
      ⟦No, nothing was¦Yes, $300 million was⟧ drawn on the ⟦$750¦$650⟧ million facility at year end.
- kind: finance
  context:
  - |-
    Calder Bank key ratios
    | Ratio | 2026 | 2025 |
    | Net interest margin | 3.1% | 2.8% |
    | CET1 | 13.4% | 14.0% |
    | Cost to income | 56% | 59% |
    The regulatory CET1 minimum for the bank is 10.5%.
  turns:
  - q: Did the margin improve?
    a: |-
      ⟦Yes, it widened¦No, it narrowed⟧ to ⟦3.1%¦2.8%⟧ in 2026.
  - q: Is capital adequate?
    a: |-
      The 2026 CET1 ratio of ⟦13.4%¦14.0%⟧ is ⟦above¦below⟧ the required ⟦10.5%¦12.5%⟧.
- kind: finance
  context:
  - |-
    Per share data, Wyeford Tools
    Basic EPS: $2.46 (prior year $2.11)
    Diluted EPS: $2.41 (prior year $2.07)
    Dividends declared: $0.88 (prior year $0.80)
    The Board has raised the dividend for nine consecutive years.
  turns:
  - q: Diluted EPS for the latest year?
    a: |-
      ⟦$2.41¦$2.46¦$2.07⟧
  - q: Is the dividend growing?
    a: |-
      Yes, it rose ⟦10%¦8%⟧ to $0.88 per share, the ⟦ninth¦fifth⟧ annual increase in a row.
- kind: finance
  context:
  - |-
    Sorrel Software, operating expenses ($m), FY26 vs FY25
    Research and development 310 vs 262
    Sales and marketing 405 vs 420
    General and administrative 118 vs 109
    R&D grew as we hired engineers. Marketing fell because we held fewer events.
  turns:
  - q: Which cost line went down?
    a: |-
      ⟦Sales and marketing¦General and administrative⟧ spending dropped by ⟦$15¦$25⟧ million because of ⟦fewer events¦staff cuts⟧.
  - q: FY25 R&D?
    a: |-
      It was ⟦$262¦$310⟧ million.
- kind: finance
  context:
  - |-
    Marrow & Finch store count
    Opening stores: 412
    Opened: 28
    Closed: 15
    Closing stores: 425
    Comparable sales decreased 1.8%, as lower traffic outweighed a higher average basket. Online sales increased 12%.
  turns:
  - q: Did the chain expand?
    a: |-
      Yes, it opened ⟦28¦15⟧ stores and finished the year with ⟦425¦412⟧.
  - q: How were comps?
    a: |-
      Comparable sales were ⟦down¦up⟧ 1.8% because of ⟦fewer shoppers¦smaller baskets⟧.⟦¦ Management expects a rebound next year.⟧
- kind: finance
  context:
  - |-
    Revenue by region, Ondine Marine (€ million, 2026)
    Europe 540
    Americas 310
    Asia 150
    Total 1,000
    No single customer accounted for more than 10% of revenue. Asia was the fastest growing region.
  turns:
  - q: What share comes from the Americas?
    a: |-
      ⟦31%¦54%¦15%⟧
  - q: Any customer concentration?
    a: |-
      ⟦No customer¦One customer⟧ made up more than ⟦10%¦5%⟧ of revenue.
- kind: finance
  context:
  - |-
    Veridane Therapeutics ($ thousands), 2026 and 2025
    Collaboration revenue 8,400 and 3,100
    Net loss (62,700) and (48,900)
    Cash and equivalents 141,000 and 96,500
    We expect existing cash to fund operations into mid-2028.
  turns:
  - q: Is the company profitable?
    a: |-
      It reported a net ⟦loss¦profit⟧ of ⟦$62.7¦$48.9⟧ million in 2026.
  - q: What's the runway?
    a: |-
      With ⟦$141¦$96.5⟧ million in cash, management expects to be funded into ⟦mid-2028¦late 2029⟧.
- kind: finance
  context:
  - |-
    Income taxes, Pallister Co. ($m)
    Pre-tax income: 800 (2026), 700 (2025)
    Tax provision: 168 (2026), 175 (2025)
    Effective rate: 21.0% (2026), 25.0% (2025)
    The lower rate reflects research credits recognised in the year.
  turns:
  - q: How did the tax rate change?
    a: |-
      It ⟦fell¦rose⟧ by ⟦four¦three⟧ percentage points, due to ⟦research credits¦foreign earnings⟧.
  - q: 2026 tax expense?
    a: |-
      ⟦$168¦$175¦$800⟧ million
- kind: finance
  context:
  - |-
    Kestrel Airways operating statistics, Q3 against a year earlier
    Passengers: 6.2m against 5.7m
    Load factor: 86.5% against 88.1%
    Fuel cost: $392m against $441m
    About 60% of next year's fuel requirement is hedged.
  turns:
  - q: Were planes fuller?
    a: |-
      ⟦No, load factor slipped¦Yes, load factor climbed⟧ to 86.5%. The airline carried ⟦6.2¦5.7⟧ million passengers.
  - q: Fuel position?
    a: |-
      Fuel cost ⟦$392¦$441⟧ million in the quarter, and roughly ⟦60%¦80%⟧ of next year's needs are hedged.
- kind: finance
  context:
  - |-
    Goodwill roll-forward, Dunmore Media ($m)
    Opening balance 1,450
    Acquisitions 120
    Impairment (275)
    Closing balance 1,295
    The impairment relates to the Print unit and reflects declining advertising revenue. No impairment was recorded for Digital.
  turns:
  - q: Was there a write-down?
    a: |-
      Yes, Dunmore wrote off ⟦$275¦$120⟧ million in its ⟦Print¦Digital⟧ unit as ⟦advertising¦subscription⟧ revenue declined.
  - q: Ending goodwill?
    a: |-
      ⟦$1,295¦$1,450⟧ million.
- kind: finance
  context:
  - |-
    Outlook for fiscal 2027, Halcyon Devices
    Revenue: $2.3 to $2.4 billion (previously $2.5 to $2.6 billion)
    Gross margin: about 44% (unchanged)
    Capex: $180 million (previously $210 million)
    The revision reflects delayed orders from automotive customers.
  turns:
  - q: Did guidance change?
    a: |-
      Revenue guidance was ⟦cut¦raised⟧ to $2.3–2.4 billion because ⟦automotive¦telecom⟧ customers delayed orders. The margin outlook ⟦stayed at¦dropped to⟧ about 44%.
  - q: Planned capex now?
    a: |-
      ⟦$180¦$210⟧ million
- kind: finance
  context:
  - |-
    Stonegate REIT portfolio
    | Type | Properties | Occupancy |
    | Office | 18 | 81% |
    | Logistics | 42 | 98% |
    | Retail | 25 | 92% |
    During the year we sold three offices for $96 million and used the proceeds to repay debt.
  turns:
  - q: Where is occupancy weakest?
    a: |-
      Occupancy is lowest in ⟦office¦retail⟧ properties, at ⟦81%¦92%⟧.
  - q: Any disposals?
    a: |-
      The trust sold ⟦three¦five⟧ offices for $96 million and ⟦paid down debt¦bought back shares⟧ with the money.
- kind: finance
  context:
  - |-
    Tolland Insurance, year to December (CHF m)
    Gross premiums 3,260
    Claims incurred 2,040
    Investment income 185
    Combined ratio 97.2% (prior year 93.5%)
    Hailstorms in July added CHF 110 million to claims.
  turns:
  - q: What were gross premiums?
    a: |-
      ⟦CHF¦EUR⟧ ⟦3.26¦2.04⟧ billion.
  - q: Comment on the combined ratio.
    a: |-
      It ⟦rose¦fell⟧ to 97.2% from ⟦93.5%¦95.3%⟧. July ⟦hailstorms¦floods⟧ added CHF 110 million in claims.
- kind: finance
  context:
  - |-
    Restructuring charges, Orrick Paper ($m)
    Severance 34
    Asset write-offs 21
    Lease exits 5
    Total 60
    The plan eliminates about 700 positions and is expected to save $45 million annually from 2028.
  turns:
  - q: What's the biggest component?
    a: |-
      ⟦Severance¦Asset write-offs⟧, at $34 million of the ⟦$60¦$45⟧ million total.
  - q: Expected benefit?
    a: |-
      The company expects to save ⟦$45¦$60⟧ million a year from ⟦2028¦2027⟧, with about 700 jobs going⟦¦, mostly in Canada⟧.
- kind: finance
  context:
  - |-
    Ferrow Mining production summary, 2026 (2025)
    Copper: 214 kt (198 kt)
    Gold: 88 koz (102 koz)
    Unit cash cost: $1.92/lb ($1.75/lb)
    Gold output was held back by lower ore grades at the Sable pit.
  turns:
  - q: Why did gold change?
    a: |-
      Gold production ⟦dropped¦grew⟧ to 88,000 ounces because of ⟦poorer ore grades¦a labour strike⟧ at Sable.
  - q: 2026 cash cost?
    a: |-
      ⟦$1.92¦$1.75⟧ per ⟦pound¦kilogram⟧
- kind: finance
  context:
  - |-
    Liabilities of Ashcombe Ltd at 31 March (£000)
    Accounts payable 5,620
    Accrued wages 1,180
    Deferred revenue 2,940
    Long-term loan 9,000
    The company complied with all loan covenants. The auditor issued an unqualified opinion.
  turns:
  - q: How much is owed in payables?
    a: |-
      Accounts payable stood at ⟦£5.62 million¦£5,620¦£2.94 million⟧.
  - q: Any red flags on covenants or audit?
    a: |-
      Ashcombe ⟦met all¦breached one⟧ of its covenants and received a ⟦clean¦qualified⟧ audit opinion.

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE batches (
	table_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, revision)
)
 WITHOUT ROWID

;
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',1,'[{"type":"founded","format":1,"title":"","game":"10000","rules":{"target":10000,"dice":6,"one":100,"five":50,"three_ones":1000,"many_alike":"double","straight":1500,"low_run":0,"high_run":0,"three_pairs":1000,"four_and_pair":0,"two_triples":0,"full_house":1500,"nothing":0,"chase":true,"opening":0,"min_bank":0,"hot_dice":"optional","three_busts":0,"ending":"first"},"scores":[0,0],"seats":[{"name":"Zoë","portrait":"","npc":null,"open":false,"shared":false},{"name":"Bo","portrait":"","npc":null,"open":false,"shared":false}],"host_key":"44136003b1ae25e57af8591c2bde5f7911f3cc58c1ade07ddd1ffcda6688caf4","keys":{"d5f71975f79a277e6936d9aa7d3254d9bd745f6090eb8c4d1d6d141dbe0e38b9":[0],"5e51390f737e9b0f1184d472a2065c638cb08ec69af164247c36889bea1d2a00":[1]},"dice":"fair","pace":"instant","coach":false,"clock":0,"stakes":null,"cheating":null},{"type":"dealt","first":0,"commitment":"d8ce251a5f46d877ca6324167c8a44e6f5984d827feec3deae35e9c4610d17b1"},{"type":"seeded","seed":"9f09c244fd3dfb89b4e393e4c6095a1842641396e5d3688a8e6e0f999cc74c16"},{"type":"started","seals":[],"at":1798195529.9367347}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',2,'[{"type":"moved","by":"person","at":1798195529.9471483,"move":"roll 4 2 6 4 1 2"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',3,'[{"type":"moved","by":"person","at":1798195529.9521139,"move":"keep 1"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',4,'[{"type":"moved","by":"person","at":1798195529.9570646,"move":"bank"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',5,'[{"type":"moved","by":"person","at":1798195529.9616525,"move":"roll 4 6 1 3 5 2"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',6,'[{"type":"moved","by":"person","at":1798195529.9663138,"move":"keep 1"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',7,'[{"type":"moved","by":"person","at":1798195529.9701383,"move":"bank"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',8,'[{"type":"moved","by":"person","at":1798195529.9737694,"move":"roll 4 6 1 5 6 5"}]');
INSERT INTO "batches" VALUES('dnz3s7u3uwwh',9,'[{"type":"moved","by":"person","at":1798195529.977553,"move":"keep 1"}]');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "tables" VALUES('dnz3s7u3uwwh',1.79819552993792963029e+09,NULL);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('06ce06e9bb85');
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(40), 
	created_at DATETIME
);
CREATE TABLE "reservations" (
	id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	title VARCHAR(60) NOT NULL, 
	description VARCHAR(200), 
	protected_resource_id VARCHAR(60) NOT NULL, 
	_starts_at DATETIME NOT NULL, 
	_ends_at DATETIME NOT NULL, 
	created_at DATETIME, 
	gpu_util_avg INTEGER, 
	mem_util_avg INTEGER, 
	is_cancelled BOOLEAN, 
	PRIMARY KEY (id), 
	CHECK (is_cancelled IN (0, 1)), 
	CONSTRAINT reservations FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CHECK (is_cancelled IN (0, 1))
);
INSERT INTO "reservations" VALUES(2,1,'Training',NULL,'GPU-aaaaaaaa-0000-0000-0000-000000000000','2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000',NULL,NULL,NULL,NULL);
INSERT INTO "reservations" VALUES(3,1,'Training',NULL,'GPU-bbbbbbbb-0000-0000-0000-000000000000','2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000',NULL,NULL,NULL,NULL);
INSERT INTO "reservations" VALUES(4,1,'Training',NULL,'GPU-cccccccc-0000-0000-0000-000000000000','2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000',NULL,NULL,NULL,NULL);
INSERT INTO "reservations" VALUES(5,2,'Zażółć <b>',NULL,'GPU-bbbbbbbb-0000-0000-0000-000000000000','2077-01-11 09:00:00.500000','2077-01-11 12:00:00.000000',NULL,NULL,NULL,NULL);
INSERT INTO "reservations" VALUES(6,2,'On a card that is gone',NULL,'GPU-dddddddd-0000-0000-0000-000000000000','2020-06-01 08:00:00.000000','2020-06-01 09:00:00.000000',NULL,NULL,NULL,NULL);
CREATE TABLE resources (
	id VARCHAR(64) NOT NULL, 
	name VARCHAR(40), 
	PRIMARY KEY (id)
);
INSERT INTO "resources" VALUES('GPU-aaaaaaaa-0000-0000-0000-000000000000','NVIDIA A100');
INSERT INTO "resources" VALUES('GPU-bbbbbbbb-0000-0000-0000-000000000000','Tesla T4');
INSERT INTO "resources" VALUES('GPU-cccccccc-0000-0000-0000-000000000000','Tesla T4');
CREATE TABLE restriction2assignee (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	restriction_id INTEGER NOT NULL, 
	group_id INTEGER, 
	user_id INTEGER, 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE restriction2resource (
	restriction_id INTEGER NOT NULL, 
	resource_id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (restriction_id, resource_id), 
	FOREIGN KEY(resource_id) REFERENCES resources (id) ON DELETE CASCADE, 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE
);
CREATE TABLE restriction2schedule (
	restriction_id INTEGER NOT NULL, 
	schedule_id INTEGER NOT NULL, 
	PRIMARY KEY (restriction_id, schedule_id), 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE, 
	FOREIGN KEY(schedule_id) REFERENCES restriction_schedules (id) ON DELETE CASCADE
);
CREATE TABLE restriction_schedules (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	schedule_days VARCHAR(7) NOT NULL, 
	hour_start TIME NOT NULL, 
	hour_end TIME NOT NULL
);
CREATE TABLE restrictions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(50), 
	created_at DATETIME, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME, 
	is_global BOOLEAN NOT NULL, 
	CHECK (is_global IN (0, 1))
);
CREATE TABLE revoked_tokens (
	id INTEGER NOT NULL, 
	jti VARCHAR(120) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (jti)
);
CREATE TABLE roles (
	id INTEGER NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	user_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
DELETE FROM "sqlite_sequence";
CREATE TABLE tasks (
	id INTEGER NOT NULL, 
	user_id INTEGER, 
	host VARCHAR(40) NOT NULL, 
	pid INTEGER, 
	status VARCHAR(14) NOT NULL, 
	command VARCHAR(400) NOT NULL, 
	spawn_at DATETIME, 
	terminate_at DATETIME, 
	PRIMARY KEY (id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT taskstatus CHECK (status IN ('not_running', 'running', 'terminated', 'unsynchronized'))
);
CREATE TABLE user2group (
	user_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	created_at DATETIME, 
	PRIMARY KEY (user_id, group_id), 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE users (
	id INTEGER NOT NULL, 
	username VARCHAR(40) NOT NULL, 
	created_at DATETIME, 
	_hashed_password VARCHAR(120) NOT NULL, email VARCHAR(64) DEFAULT '<email_missing>' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username)
);
INSERT INTO "users" VALUES(1,'anna',NULL,'','<email_missing>');
INSERT INTO "users" VALUES(2,'bob',NULL,'','<email_missing>');
COMMIT;

/*M!999999\- enable the sandbox mode */ 

/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;
/*!40101 SET @OLD_CHARACTER_SET_RESULTS=@@CHARACTER_SET_RESULTS */;
/*!40101 SET @OLD_COLLATION_CONNECTION=@@COLLATION_CONNECTION */;
/*!40101 SET NAMES utf8mb4 */;
/*!40103 SET @OLD_TIME_ZONE=@@TIME_ZONE */;
/*!40103 SET TIME_ZONE='+00:00' */;
/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;
/*!40014 SET @OLD_FOREIGN_KEY_CHECKS=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */;
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
/*!40111 SET @OLD_SQL_NOTES=@@SQL_NOTES, SQL_NOTES=0 */;
DROP TABLE IF EXISTS `analytics_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_consumer_state` WRITE;
/*!40000 ALTER TABLE `analytics_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_dead_letters` WRITE;
/*!40000 ALTER TABLE `analytics_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_group_days`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_group_days` (
  `id` varchar(80) NOT NULL,
  `groupId` varchar(64) NOT NULL,
  `day` int(11) NOT NULL,
  `peak` int(11) NOT NULL,
  `figures` text NOT NULL,
  `hours` text NOT NULL,
  `students` mediumtext NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_group_days_groupId_day_peak` (`groupId`,`day`,`peak`),
  KEY `analytics_group_days_day` (`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_group_days` WRITE;
/*!40000 ALTER TABLE `analytics_group_days` DISABLE KEYS */;
INSERT INTO `analytics_group_days` VALUES
('Fj3h9HF7Nz2RmeEcWguwoJKyYGJ:20816','Fj3h9HF7Nz2RmeEcWguwoJKyYGJ',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,1605536,7200000,5594464,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('Fj3h9HF7Nz2RmeEcWguwoJKyYGJ:20818','Fj3h9HF7Nz2RmeEcWguwoJKyYGJ',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('RBNvo1WzZ4oRRq0W9-hknpT7T8I:20816','RBNvo1WzZ4oRRq0W9-hknpT7T8I',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,1605536,7200000,5594464,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('RBNvo1WzZ4oRRq0W9-hknpT7T8I:20818','RBNvo1WzZ4oRRq0W9-hknpT7T8I',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('fGdfjmfZF98rlCZk3bEti8Qsd-p:20816','fGdfjmfZF98rlCZk3bEti8Qsd-p',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,1605536,7200000,5594464,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('fGdfjmfZF98rlCZk3bEti8Qsd-p:20818','fGdfjmfZF98rlCZk3bEti8Qsd-p',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('k7kCto0k-Ih0TUFLVfpVhf5xsM7:20816','k7kCto0k-Ih0TUFLVfpVhf5xsM7',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,1605536,7200000,5594464,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('k7kCto0k-Ih0TUFLVfpVhf5xsM7:20818','k7kCto0k-Ih0TUFLVfpVhf5xsM7',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ==');
/*!40000 ALTER TABLE `analytics_group_days` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_inbox` WRITE;
/*!40000 ALTER TABLE `analytics_inbox` DISABLE KEYS */;
INSERT INTO `analytics_inbox` VALUES
('01a2cb10-ab32-7560-9c46-6fb9cd2e35a7',1798703197038),
('01a2cb10-ab80-734a-bead-c3635a47eea7',1798703197124),
('01a2cb10-ac5d-76cc-98c3-46a1d5d18dc5',1798703197312),
('01a2cb10-ac9f-70d3-92b2-0c36f4900641',1798703197394),
('01a2cb10-aced-77f1-af0e-3782a90ea00e',1798703197605),
('01a2cb10-ad1f-77c7-9371-4ae3de648138',1798703197605),
('01a2cb10-ada8-7145-96a9-dca76f64b8fa',1798703197717),
('01a2cb10-afe6-72dc-8f76-d7f42bbc9a38',1798703198216),
('01a2cb10-b015-75af-a004-14238e6362a6',1798703198341),
('01a2cb10-b2ec-7077-811a-e57af628d834',1798703199127),
('01a2cb10-b3a1-76a9-8d87-c53f065ee461',1798703199207);
/*!40000 ALTER TABLE `analytics_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=6 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_migrations` WRITE;
/*!40000 ALTER TABLE `analytics_migrations` DISABLE KEYS */;
INSERT INTO `analytics_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateOccupancyTables1798675200100'),
(4,1798675200101,'CreateSyncHours1798675200101'),
(5,1798675200102,'CreateRollupTables1798675200102');
/*!40000 ALTER TABLE `analytics_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_outbox` WRITE;
/*!40000 ALTER TABLE `analytics_outbox` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_refusals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_refusals` (
  `id` varchar(64) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `reason` varchar(32) NOT NULL,
  `refusedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_refusals_roomId_reason_refusedAt` (`roomId`,`reason`,`refusedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_refusals` WRITE;
/*!40000 ALTER TABLE `analytics_refusals` DISABLE KEYS */;
INSERT INTO `analytics_refusals` VALUES
('01a2cb10-b011-73c8-9bae-ee62b09f2225','01a2cb10-aaaa-7143-9a52-ba12099c5e49','student_not_found',1798703198216);
/*!40000 ALTER TABLE `analytics_refusals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_revocations` WRITE;
/*!40000 ALTER TABLE `analytics_revocations` DISABLE KEYS */;
INSERT INTO `analytics_revocations` VALUES
('01a2cb10-ad65-72f6-bfd2-509f8dda5915',1798703197585);
/*!40000 ALTER TABLE `analytics_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_rollups`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_rollups` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `span` int(11) NOT NULL,
  `day` int(11) NOT NULL,
  `figures` text NOT NULL,
  `students` mediumtext NOT NULL,
  `hours` text DEFAULT NULL,
  `presence` mediumtext DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_room_rollups_roomId_span_day` (`roomId`,`span`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_rollups` WRITE;
/*!40000 ALTER TABLE `analytics_room_rollups` DISABLE KEYS */;
INSERT INTO `analytics_room_rollups` VALUES
('01a2cb10-aaaa-7143-9a52-ba12099c5e49:1:20816','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1,20816,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==','{\"visits\":[0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,1605536,7200000,5594464,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','{\"since\":1798513200000,\"arrivals\":\"sJfiBAA=\",\"departures\":\"sNGZCAA=\"}'),
('01a2cb10-aaaa-7143-9a52-ba12099c5e49:1:20818','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1,20818,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','AQ==','{\"visits\":[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','{\"since\":1798686000000,\"arrivals\":\"2diZCA==\",\"departures\":\"gLiZKQ==\"}'),
('01a2cb10-aaaa-7143-9a52-ba12099c5e49:64:20800','01a2cb10-aaaa-7143-9a52-ba12099c5e49',64,20800,'{\"visits\":3,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==',NULL,NULL),
('01a2cb10-aaaa-7143-9a52-ba12099c5e49:8:20816','01a2cb10-aaaa-7143-9a52-ba12099c5e49',8,20816,'{\"visits\":3,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==',NULL,NULL);
/*!40000 ALTER TABLE `analytics_room_rollups` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_totals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_totals` (
  `id` varchar(64) NOT NULL,
  `occupancy` int(11) NOT NULL,
  `visits` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_totals` WRITE;
/*!40000 ALTER TABLE `analytics_room_totals` DISABLE KEYS */;
INSERT INTO `analytics_room_totals` VALUES
('01a2cb10-aaaa-7143-9a52-ba12099c5e49',1,3);
/*!40000 ALTER TABLE `analytics_room_totals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_versions`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_versions` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `state` text NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_room_versions_roomId` (`roomId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_versions` WRITE;
/*!40000 ALTER TABLE `analytics_room_versions` DISABLE KEYS */;
INSERT INTO `analytics_room_versions` VALUES
('01a2cb10-aaaa-7143-9a52-ba12099c5e49:1','01a2cb10-aaaa-7143-9a52-ba12099c5e49','{\"roomId\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\",\"code\":\"A-101\",\"capacity\":2,\"type\":\"CLASSROOM\",\"building\":\"Bloco Ação\",\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":null,\"closed\":false,\"deleted\":false,\"changedAt\":\"2026-12-31T07:46:36.841Z\",\"version\":1}'),
('01a2cb10-ab77-754d-b1f3-c32557fd48bb:1','01a2cb10-ab77-754d-b1f3-c32557fd48bb','{\"roomId\":\"01a2cb10-ab77-754d-b1f3-c32557fd48bb\",\"code\":\"LAB-1\",\"capacity\":40,\"type\":\"LABORATORY\",\"building\":null,\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}],\"closed\":false,\"deleted\":false,\"changedAt\":\"2026-12-31T07:46:37.047Z\",\"version\":1}');
/*!40000 ALTER TABLE `analytics_room_versions` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_rooms`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_rooms` (
  `id` varchar(64) NOT NULL,
  `code` varchar(64) NOT NULL,
  `capacity` int(11) NOT NULL,
  `type` varchar(32) NOT NULL,
  `building` varchar(200) DEFAULT NULL,
  `timeZone` varchar(64) NOT NULL,
  `deleted` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_rooms` WRITE;
/*!40000 ALTER TABLE `analytics_rooms` DISABLE KEYS */;
INSERT INTO `analytics_rooms` VALUES
('01a2cb10-aaaa-7143-9a52-ba12099c5e49','A-101',2,'CLASSROOM','Bloco Ação','America/Sao_Paulo',0,1),
('01a2cb10-ab77-754d-b1f3-c32557fd48bb','LAB-1',40,'LABORATORY',NULL,'America/Sao_Paulo',0,1);
/*!40000 ALTER TABLE `analytics_rooms` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_stale_days`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_stale_days` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `day` int(11) NOT NULL,
  `changes` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_stale_days_roomId_day` (`roomId`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_stale_days` WRITE;
/*!40000 ALTER TABLE `analytics_stale_days` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_stale_days` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_student_numbers`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_student_numbers` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `studentId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `studentId` (`studentId`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_student_numbers` WRITE;
/*!40000 ALTER TABLE `analytics_student_numbers` DISABLE KEYS */;
INSERT INTO `analytics_student_numbers` VALUES
(1,'01a2cb10-ab96-7067-9257-7c348b6c44be');
/*!40000 ALTER TABLE `analytics_student_numbers` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_sync_hours`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_sync_hours` (
  `id` varchar(100) NOT NULL,
  `connection` varchar(64) NOT NULL,
  `hour` bigint(20) NOT NULL,
  `calls` bigint(20) NOT NULL,
  `throttles` bigint(20) NOT NULL,
  `tasks` bigint(20) NOT NULL,
  `failures` bigint(20) NOT NULL,
  `records` bigint(20) NOT NULL,
  `peakQuotaRatio` double NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_sync_hours_connection_id` (`connection`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_sync_hours` WRITE;
/*!40000 ALTER TABLE `analytics_sync_hours` DISABLE KEYS */;
INSERT INTO `analytics_sync_hours` VALUES
('1798700400000_-YSOa4ao9JO4BoDZ6taATSvOO2K','roster',1798700400000,2,0,2,0,3,0,2);
/*!40000 ALTER TABLE `analytics_sync_hours` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_visits`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_visits` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `roomId` varchar(64) NOT NULL,
  `checkedInAt` bigint(20) NOT NULL,
  `checkedOutAt` bigint(20) DEFAULT NULL,
  `closedBy` varchar(32) DEFAULT NULL,
  `isLong` tinyint(1) NOT NULL,
  `voided` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_visits_roomId_isLong_checkedInAt` (`roomId`,`isLong`,`checkedInAt`),
  KEY `analytics_visits_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_visits` WRITE;
/*!40000 ALTER TABLE `analytics_visits` DISABLE KEYS */;
INSERT INTO `analytics_visits` VALUES
('01a2cb10-ac56-737e-b577-96cf0e67f5c0','01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798523197232,1798530397232,'staff',0,0,1),
('01a2cb10-ac8f-71e8-a426-625fe3605bca',NULL,'01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798523197232,1798530397232,'staff',0,0,2),
('01a2cb10-afdd-718d-9659-c27084238aba','01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798703198169,NULL,NULL,0,0,1);
/*!40000 ALTER TABLE `analytics_visits` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_consumer_state` WRITE;
/*!40000 ALTER TABLE `checkin_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `checkin_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_corrections`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_corrections` (
  `id` varchar(64) NOT NULL,
  `visitId` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `reason` varchar(500) DEFAULT NULL,
  `credentialId` varchar(64) NOT NULL,
  `before` text DEFAULT NULL,
  `after` text NOT NULL,
  `correctedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_corrections_visitId` (`visitId`),
  KEY `checkin_corrections_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_corrections` WRITE;
/*!40000 ALTER TABLE `checkin_corrections` DISABLE KEYS */;
INSERT INTO `checkin_corrections` VALUES
('01a2cb10-ac5f-7051-8281-ed6f233434fa','01a2cb10-ac56-737e-b577-96cf0e67f5c0','01a2cb10-ab96-7067-9257-7c348b6c44be','The kiosk was off','root',NULL,'{\"roomId\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\",\"checkedInAt\":\"2026-12-29T05:46:37.232Z\",\"checkedOutAt\":\"2026-12-29T07:46:37.232Z\",\"closedBy\":\"staff\",\"flags\":[\"corrected\"],\"voided\":false,\"version\":1}',1798703197269),
('01a2cb10-aca2-752d-92ff-fdfbb4adb991','01a2cb10-ac8f-71e8-a426-625fe3605bca',NULL,NULL,'root',NULL,'{\"roomId\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\",\"checkedInAt\":\"2026-12-29T05:46:37.232Z\",\"checkedOutAt\":\"2026-12-29T07:46:37.232Z\",\"closedBy\":\"staff\",\"flags\":[\"corrected\"],\"voided\":false,\"version\":1}',1798703197327);
/*!40000 ALTER TABLE `checkin_corrections` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_dead_letters` WRITE;
/*!40000 ALTER TABLE `checkin_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `checkin_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_erasures`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_erasures` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `erasedAt` bigint(20) NOT NULL,
  `liftedAt` bigint(20) DEFAULT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_erasures` WRITE;
/*!40000 ALTER TABLE `checkin_erasures` DISABLE KEYS */;
INSERT INTO `checkin_erasures` VALUES
('01a2cb10-ac15-7059-b43c-1b5eff92f0dc','root',1798703197461,NULL,1798703197461,1);
/*!40000 ALTER TABLE `checkin_erasures` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_inbox` WRITE;
/*!40000 ALTER TABLE `checkin_inbox` DISABLE KEYS */;
INSERT INTO `checkin_inbox` VALUES
('01a2cb10-ad1f-77c7-9371-4ae3de648138',1798703197514),
('01a2cb10-ada8-7145-96a9-dca76f64b8fa',1798703197661),
('01a2cb10-b2a8-77ce-bf26-1b931170f99e',1798703199024),
('01a2cb10-b2a8-77ce-bf26-2189cde2ba2f',1798703199024),
('01a2cb10-b2a8-77ce-bf26-29e74b121f79',1798703199024);
/*!40000 ALTER TABLE `checkin_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_migrations` WRITE;
/*!40000 ALTER TABLE `checkin_migrations` DISABLE KEYS */;
INSERT INTO `checkin_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateCheckinTables1798675200100');
/*!40000 ALTER TABLE `checkin_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=19 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_outbox` WRITE;
/*!40000 ALTER TABLE `checkin_outbox` DISABLE KEYS */;
INSERT INTO `checkin_outbox` VALUES
(18,'attendance.events','01a2cb10-d431-75e3-afab-b96ae06a73c8','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d46f-75dc-981f-8c937282221a\",\"source\":\"/catraca/checkin\",\"type\":\"AttendanceCheckedIn\",\"subject\":\"01a2cb10-d431-75e3-afab-b96ae06a73c8\",\"time\":\"2026-12-31T07:46:47.472Z\",\"datacontenttype\":\"application/json\",\"data\":{\"checkInId\":\"01a2cb10-d431-75e3-afab-b96ae06a73c8\",\"roomId\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\",\"checkedInAt\":\"2026-12-31T07:46:47.472Z\",\"checkedOutAt\":null,\"closedBy\":null,\"flags\":[],\"version\":1,\"studentId\":\"01a2cb10-abc1-74ca-b7e9-3575695bb7ee\"}}',1798703207535,NULL);
/*!40000 ALTER TABLE `checkin_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_receipts`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_receipts` (
  `id` varchar(64) NOT NULL,
  `fingerprint` varchar(64) NOT NULL,
  `reply` text NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_receipts_createdAt` (`createdAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_receipts` WRITE;
/*!40000 ALTER TABLE `checkin_receipts` DISABLE KEYS */;
INSERT INTO `checkin_receipts` VALUES
('MXUFpYsXugmmDif2V0gt4u-W5MyGU-qG3LgVf4a7GnI','imFlkDxMfTcNfGiOtfYQKnf22lBFhxgNCOgcfK_SGIc','{\"status\":201,\"body\":{\"success\":true,\"message\":\"Checked in.\",\"checkInId\":\"01a2cb10-afdd-718d-9659-c27084238aba\",\"timestamp\":\"2026-12-31T07:46:38.169Z\",\"room\":{\"id\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\"},\"student\":{\"id\":\"01a2cb10-ab96-7067-9257-7c348b6c44be\"}}}',1798703198169);
/*!40000 ALTER TABLE `checkin_receipts` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_refusals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_refusals` (
  `id` varchar(64) NOT NULL,
  `reason` varchar(32) NOT NULL,
  `direction` varchar(3) NOT NULL,
  `method` varchar(16) DEFAULT NULL,
  `offline` tinyint(1) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `credentialId` varchar(64) DEFAULT NULL,
  `guesser` varchar(80) DEFAULT NULL,
  `refusedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_refusals_roomId_id` (`roomId`,`id`),
  KEY `checkin_refusals_studentId` (`studentId`),
  KEY `checkin_refusals_guesser_refusedAt` (`guesser`,`refusedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_refusals` WRITE;
/*!40000 ALTER TABLE `checkin_refusals` DISABLE KEYS */;
INSERT INTO `checkin_refusals` VALUES
('01a2cb10-b011-73c8-9bae-ee62b09f2225','student_not_found','in','MATRICULA',0,'01a2cb10-aaaa-7143-9a52-ba12099c5e49',NULL,'01a2cb10-ad3a-774d-9456-8411e8b8ba4c','01a2cb10-ad3a-774d-9456-8411e8b8ba4c:MATRICULA',1798703198216);
/*!40000 ALTER TABLE `checkin_refusals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_revocations` WRITE;
/*!40000 ALTER TABLE `checkin_revocations` DISABLE KEYS */;
INSERT INTO `checkin_revocations` VALUES
('01a2cb10-ad65-72f6-bfd2-509f8dda5915',1798703197585);
/*!40000 ALTER TABLE `checkin_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_room_versions`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_room_versions` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `roomId` varchar(64) NOT NULL,
  `state` text NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_room_versions_roomId` (`roomId`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_room_versions` WRITE;
/*!40000 ALTER TABLE `checkin_room_versions` DISABLE KEYS */;
INSERT INTO `checkin_room_versions` VALUES
(1,'01a2cb10-aaaa-7143-9a52-ba12099c5e49','{\"roomId\":\"01a2cb10-aaaa-7143-9a52-ba12099c5e49\",\"code\":\"A-101\",\"capacity\":2,\"type\":\"CLASSROOM\",\"building\":\"Bloco Ação\",\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":null,\"closed\":false,\"version\":1,\"deleted\":false,\"changedAt\":\"2026-12-31T07:46:36.841Z\"}'),
(2,'01a2cb10-ab77-754d-b1f3-c32557fd48bb','{\"roomId\":\"01a2cb10-ab77-754d-b1f3-c32557fd48bb\",\"code\":\"LAB-1\",\"capacity\":40,\"type\":\"LABORATORY\",\"building\":null,\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}],\"closed\":false,\"version\":1,\"deleted\":false,\"changedAt\":\"2026-12-31T07:46:37.047Z\"}');
/*!40000 ALTER TABLE `checkin_room_versions` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_rooms`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_rooms` (
  `id` varchar(64) NOT NULL,
  `code` varchar(64) NOT NULL,
  `capacity` int(11) NOT NULL,
  `type` varchar(32) NOT NULL,
  `building` varchar(200) DEFAULT NULL,
  `timeZone` varchar(64) NOT NULL,
  `openingHours` text DEFAULT NULL,
  `closed` tinyint(1) NOT NULL,
  `doorCodeRequired` tinyint(1) NOT NULL,
  `occupancy` int(11) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `code` (`code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_rooms` WRITE;
/*!40000 ALTER TABLE `checkin_rooms` DISABLE KEYS */;
INSERT INTO `checkin_rooms` VALUES
('01a2cb10-aaaa-7143-9a52-ba12099c5e49','A-101',2,'CLASSROOM','Bloco Ação','America/Sao_Paulo',NULL,0,0,2,1798703196841,1798703196841,1),
('01a2cb10-ab77-754d-b1f3-c32557fd48bb','LAB-1',40,'LABORATORY',NULL,'America/Sao_Paulo','[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}]',0,0,0,1798703197047,1798703197047,1);
/*!40000 ALTER TABLE `checkin_rooms` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_roster_links`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_roster_links` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) NOT NULL,
  `active` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_roster_links_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_roster_links` WRITE;
/*!40000 ALTER TABLE `checkin_roster_links` DISABLE KEYS */;
INSERT INTO `checkin_roster_links` VALUES
('01a2cb10-b29e-752d-b333-241f5df0bd22','01a2cb10-b370-778f-9544-10459d3a8582',1,1),
('01a2cb10-b29f-71ac-93b1-fe0d4a0f3550','01a2cb10-b370-778f-9544-172cd6a59856',1,1),
('01a2cb10-b29f-71ac-93b2-03e194445189','01a2cb10-b370-778f-9544-183dcab4baa9',1,1);
/*!40000 ALTER TABLE `checkin_roster_links` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_scans`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_scans` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `studentId` varchar(64) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `direction` varchar(3) NOT NULL,
  `source` varchar(8) NOT NULL,
  `method` varchar(16) DEFAULT NULL,
  `credentialId` varchar(64) NOT NULL,
  `receiptId` varchar(64) DEFAULT NULL,
  `scannedAt` bigint(20) NOT NULL,
  `flags` varchar(255) NOT NULL,
  `ending` varchar(64) DEFAULT NULL,
  `superseded` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_scans_studentId_scannedAt` (`studentId`,`scannedAt`),
  KEY `checkin_scans_scannedAt` (`scannedAt`)
) ENGINE=InnoDB AUTO_INCREMENT=5 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_scans` WRITE;
/*!40000 ALTER TABLE `checkin_scans` DISABLE KEYS */;
INSERT INTO `checkin_scans` VALUES
(1,'01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49','in','staff',NULL,'root',NULL,1798523197232,'[\"corrected\"]','{\"at\":1798530397232,\"by\":\"staff\"}',0),
(3,'01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49','in','live','MATRICULA','01a2cb10-ad3a-774d-9456-8411e8b8ba4c','MXUFpYsXugmmDif2V0gt4u-W5MyGU-qG3LgVf4a7GnI',1798703198169,'[]',NULL,0),
(4,'01a2cb10-abc1-74ca-b7e9-3575695bb7ee','01a2cb10-aaaa-7143-9a52-ba12099c5e49','in','live','MATRICULA','root',NULL,1798703207472,'[]',NULL,0);
/*!40000 ALTER TABLE `checkin_scans` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_students`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_students` (
  `id` varchar(64) NOT NULL,
  `matricula` varchar(64) NOT NULL,
  `name` varchar(200) NOT NULL,
  `cpf` varchar(11) DEFAULT NULL,
  `email` varchar(254) DEFAULT NULL,
  `card` varchar(128) DEFAULT NULL,
  `badge` varchar(16) DEFAULT NULL,
  `active` tinyint(1) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `matricula` (`matricula`),
  UNIQUE KEY `cpf` (`cpf`),
  UNIQUE KEY `card` (`card`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_students` WRITE;
/*!40000 ALTER TABLE `checkin_students` DISABLE KEYS */;
INSERT INTO `checkin_students` VALUES
('01a2cb10-ab96-7067-9257-7c348b6c44be','0012345','João 李 🎓','52998224725',NULL,NULL,NULL,1,1798703197078,1798703197078,1),
('01a2cb10-abc1-74ca-b7e9-3575695bb7ee','12345','Ana Li',NULL,NULL,'00AB12',NULL,1,1798703197121,1798703197121,1),
('01a2cb10-abf8-744f-aaf6-0ce0589d6136','late','Ana Li',NULL,NULL,NULL,'d2b070a1fe3d',1,1798703197176,1798703197176,1),
('01a2cb10-b370-778f-9544-10459d3a8582','0000001','João Li',NULL,'s0000001@campus.example',NULL,NULL,1,1798703199088,1798703199088,1),
('01a2cb10-b370-778f-9544-172cd6a59856','0000002','Mei Conceição',NULL,'s0000002@campus.example',NULL,NULL,1,1798703199088,1798703199088,1),
('01a2cb10-b370-778f-9544-183dcab4baa9','0000003','Luís D\'Ávila',NULL,'s0000003@campus.example',NULL,NULL,1,1798703199088,1798703199088,1);
/*!40000 ALTER TABLE `checkin_students` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_tokens`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_tokens` (
  `id` varchar(64) NOT NULL,
  `role` varchar(16) NOT NULL,
  `name` varchar(200) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `createdAt` bigint(20) NOT NULL,
  `revokedAt` bigint(20) DEFAULT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_tokens_roomId` (`roomId`),
  KEY `checkin_tokens_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_tokens` WRITE;
/*!40000 ALTER TABLE `checkin_tokens` DISABLE KEYS */;
INSERT INTO `checkin_tokens` VALUES
('01a2cb10-ad3a-774d-9456-8411e8b8ba4c','kiosk','kiosk','01a2cb10-aaaa-7143-9a52-ba12099c5e49',NULL,1798703197498,NULL,1),
('01a2cb10-ad65-72f6-bfd2-509f8dda5915','staff','staff',NULL,NULL,1798703197541,1798703197585,2);
/*!40000 ALTER TABLE `checkin_tokens` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_tombstones`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_tombstones` (
  `id` varchar(64) NOT NULL,
  `erasureId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_tombstones_erasureId` (`erasureId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_tombstones` WRITE;
/*!40000 ALTER TABLE `checkin_tombstones` DISABLE KEYS */;
INSERT INTO `checkin_tombstones` VALUES
('aAzdQ2Wopb0MJbz-PeRAP1IOblhpQYrH3VcmTDTHbB8','01a2cb10-ac15-7059-b43c-1b5eff92f0dc');
/*!40000 ALTER TABLE `checkin_tombstones` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_visits`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_visits` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `roomId` varchar(64) NOT NULL,
  `checkedInAt` bigint(20) NOT NULL,
  `checkedOutAt` bigint(20) DEFAULT NULL,
  `closedBy` varchar(32) DEFAULT NULL,
  `flags` varchar(255) NOT NULL,
  `voided` tinyint(1) NOT NULL,
  `stayUntil` bigint(20) NOT NULL,
  `dueAt` bigint(20) DEFAULT NULL,
  `openStudentId` varchar(64) DEFAULT NULL,
  `eventTime` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `openStudentId` (`openStudentId`),
  KEY `checkin_visits_studentId_checkedInAt` (`studentId`,`checkedInAt`),
  KEY `checkin_visits_roomId_checkedOutAt` (`roomId`,`checkedOutAt`),
  KEY `checkin_visits_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_visits` WRITE;
/*!40000 ALTER TABLE `checkin_visits` DISABLE KEYS */;
INSERT INTO `checkin_visits` VALUES
('01a2cb10-ac56-737e-b577-96cf0e67f5c0','01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798523197232,1798530397232,'staff','[\"corrected\"]',0,1798566397232,NULL,NULL,1798703197269,1),
('01a2cb10-ac8f-71e8-a426-625fe3605bca',NULL,'01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798523197232,1798530397232,'staff','[\"corrected\"]',0,1798566397232,NULL,NULL,1798703197417,2),
('01a2cb10-afdd-718d-9659-c27084238aba','01a2cb10-ab96-7067-9257-7c348b6c44be','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798703198169,NULL,NULL,'[]',0,1798746398169,1798746398169,'01a2cb10-ab96-7067-9257-7c348b6c44be',1798703198169,1),
('01a2cb10-d431-75e3-afab-b96ae06a73c8','01a2cb10-abc1-74ca-b7e9-3575695bb7ee','01a2cb10-aaaa-7143-9a52-ba12099c5e49',1798703207472,NULL,NULL,'[]',0,1798746407472,1798746407472,'01a2cb10-abc1-74ca-b7e9-3575695bb7ee',1798703207472,1);
/*!40000 ALTER TABLE `checkin_visits` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_accounts`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_accounts` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `fields` text NOT NULL,
  `failures` int(11) NOT NULL,
  `probeAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_accounts_connectionId_account` (`connectionId`,`account`),
  KEY `sync_accounts_connectionId_failures` (`connectionId`,`failures`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_accounts` WRITE;
/*!40000 ALTER TABLE `sync_accounts` DISABLE KEYS */;
INSERT INTO `sync_accounts` VALUES
('8WYiy1pJCFo5fgHzlfwut4ctAQz','01a2cb10-b462-70cb-b58b-fd2498d69e77','b','{}',0,0),
('NtJX2A3cDw-3iauJpmtQN9G8z0Z','01a2cb10-b0c2-76a5-b4db-cc288c41117c','default','{}',0,0),
('bA481l2YFoFCmKMw3BZ1NoigavE','01a2cb10-b462-70cb-b58b-fd2498d69e77','d','{}',0,0),
('g3LhNDVtmFtJTUFvZnUFTkXKG4y','01a2cb10-b462-70cb-b58b-fd2498d69e77','a','{}',0,0),
('jSoAFzMHe2GqH6q_vDI7kdvhait','01a2cb10-b462-70cb-b58b-fd2498d69e77','c','{}',0,0);
/*!40000 ALTER TABLE `sync_accounts` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_activity`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_activity` (
  `id` varchar(64) NOT NULL,
  `totals` text NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_activity` WRITE;
/*!40000 ALTER TABLE `sync_activity` DISABLE KEYS */;
INSERT INTO `sync_activity` VALUES
('-YSOa4ao9JO4BoDZ6taATSvOO2K','{\"connection\":\"roster\",\"hour\":\"2026-12-31T07:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":3,\"peakQuotaRatio\":0}',1798703199126,2),
('WUnkVgy3IfKSAHF-3GAgpMO49_F','{\"connection\":\"orders\",\"hour\":\"2026-12-31T07:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":2,\"peakQuotaRatio\":0}',1798703208834,2);
/*!40000 ALTER TABLE `sync_activity` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_connections`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_connections` (
  `id` varchar(64) NOT NULL,
  `name` varchar(64) DEFAULT NULL,
  `connector` varchar(32) NOT NULL,
  `settings` mediumtext NOT NULL,
  `sealed` mediumtext NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `limits` text DEFAULT NULL,
  `margin` double NOT NULL,
  `retry` text DEFAULT NULL,
  `timeoutMs` int(11) DEFAULT NULL,
  `hasGivenAccounts` tinyint(1) NOT NULL,
  `pausedBecause` text DEFAULT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`),
  KEY `sync_connections_credentialId` (`credentialId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_connections` WRITE;
/*!40000 ALTER TABLE `sync_connections` DISABLE KEYS */;
INSERT INTO `sync_connections` VALUES
('01a2cb10-b0c2-76a5-b4db-cc288c41117c','roster','oneroster','{\"baseUrl\":\"http://127.0.0.1:36673\",\"version\":\"1.2\",\"tokenUrl\":\"http://127.0.0.1:36673/token\",\"oauth1\":false,\"pageSize\":500,\"maxDeactivationShare\":0.2,\"fullPullEveryHours\":24}','v1.EWssBpG32T3DVKlc.NLL91pB5LUiiyGviAGBihpnKgZGsCGjUKqMcbBex1hzeCaVQ8Ti4lwSSUmOKROIOxFrP2-FqOEjKQVQvZGIrZO9ZBAJAAXk-NJHMGA_kWf3NhLVfx0CewcZ2eg.mZ5RZYpQDjrSGl3QBkV7XA','v7FeAHfHJNlwGcOxFMVQjCoiMH2','[]',0,NULL,NULL,0,NULL,1798703198402,1798703198432,1),
('01a2cb10-b462-70cb-b58b-fd2498d69e77','orders','http','{\"url\":\"http://127.0.0.1:11874/{account}\",\"items\":\"\",\"key\":\"id\",\"auth\":{\"kind\":\"bearer\"}}','v1.xU0bfe3h2PZ7KIwd.uMpPo6l7j3p1u6jGk-TC8Edhv4yrAMBA9Hu3z33w3y8UTW1YXWEubZzIygVSNpZ-xfTlQo68uBPR7MdKSJj-8ah9iqEM8_K1gg.1zoXFIbutJ0dGAc09MnSPA','IIjhHm2ACdSPYgsMId0r_B1axFe','[]',0,NULL,NULL,1,NULL,1798703199331,1798703199390,1);
/*!40000 ALTER TABLE `sync_connections` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_consumer_state` WRITE;
/*!40000 ALTER TABLE `sync_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_dead_letters` WRITE;
/*!40000 ALTER TABLE `sync_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_documents`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_documents` (
  `id` varchar(64) NOT NULL,
  `project` varchar(200) NOT NULL,
  `name` varchar(255) NOT NULL,
  `format` varchar(16) NOT NULL,
  `bytes` int(11) NOT NULL,
  `sha256` varchar(64) NOT NULL,
  `characters` int(11) NOT NULL,
  `passages` int(11) NOT NULL,
  `pagesWithoutText` mediumtext NOT NULL,
  `unreadable` varchar(255) DEFAULT NULL,
  `uploadedAt` bigint(20) NOT NULL,
  `sweepAt` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_documents_project_name` (`project`,`name`),
  KEY `sync_documents_sweepAt` (`sweepAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_documents` WRITE;
/*!40000 ALTER TABLE `sync_documents` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_documents` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_erasures`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_erasures` (
  `id` varchar(64) NOT NULL,
  `lifted` tinyint(1) NOT NULL,
  `pending` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_erasures_pending` (`pending`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_erasures` WRITE;
/*!40000 ALTER TABLE `sync_erasures` DISABLE KEYS */;
INSERT INTO `sync_erasures` VALUES
('01a2cb10-ac15-7059-b43c-1b5eff92f0dc',0,0,1);
/*!40000 ALTER TABLE `sync_erasures` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_file_batches`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_file_batches` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `state` varchar(16) NOT NULL,
  `stagingFolders` text NOT NULL,
  `moves` mediumtext NOT NULL,
  `renewedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_file_batches_topic` (`topic`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_file_batches` WRITE;
/*!40000 ALTER TABLE `sync_file_batches` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_file_batches` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_file_claims`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_file_claims` (
  `id` varchar(64) NOT NULL,
  `path` text NOT NULL,
  `owner` varchar(64) NOT NULL,
  `claimedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_file_claims` WRITE;
/*!40000 ALTER TABLE `sync_file_claims` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_file_claims` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_grants`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_grants` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `sealedVerifier` text NOT NULL,
  `isListed` tinyint(1) NOT NULL,
  `refusedToken` varchar(64) DEFAULT NULL,
  `refusedAt` bigint(20) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_grants_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_grants` WRITE;
/*!40000 ALTER TABLE `sync_ifood_grants` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_grants` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_readings`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_readings` (
  `id` varchar(64) NOT NULL,
  `jobId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `feed` varchar(16) NOT NULL,
  `windowsLeft` int(11) NOT NULL,
  `windowsWithRows` int(11) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_readings_jobId` (`jobId`),
  KEY `sync_ifood_readings_updatedAt` (`updatedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_readings` WRITE;
/*!40000 ALTER TABLE `sync_ifood_readings` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_readings` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_shops`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_shops` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `grantId` varchar(64) NOT NULL,
  `merchant` varchar(128) NOT NULL,
  `name` varchar(255) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_shops_credentialId_id` (`credentialId`,`id`),
  KEY `sync_ifood_shops_grantId` (`grantId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_shops` WRITE;
/*!40000 ALTER TABLE `sync_ifood_shops` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_shops` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_inbox` WRITE;
/*!40000 ALTER TABLE `sync_inbox` DISABLE KEYS */;
INSERT INTO `sync_inbox` VALUES
('01a2cb10-ad1f-77c7-9371-4ae3de648138',1798703197541),
('01a2cb10-ada8-7145-96a9-dca76f64b8fa',1798703197675);
/*!40000 ALTER TABLE `sync_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_job_inputs`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_job_inputs` (
  `id` varchar(64) NOT NULL,
  `input` longtext NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_job_inputs` WRITE;
/*!40000 ALTER TABLE `sync_job_inputs` DISABLE KEYS */;
INSERT INTO `sync_job_inputs` VALUES
('01a2cb10-b124-7530-a1b6-11459af9cf67','{\"allowMassDeactivation\":false}'),
('01a2cb10-d504-72cb-bde3-0fb4e1883c93','{\"full\":false}');
/*!40000 ALTER TABLE `sync_job_inputs` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_job_records`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_job_records` (
  `id` varchar(80) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_job_records` WRITE;
/*!40000 ALTER TABLE `sync_job_records` DISABLE KEYS */;
INSERT INTO `sync_job_records` VALUES
('01a2cb10-b124-7530-a1b6-11459af9cf67:01a2cb10-b29e-752d-b333-241f5df0bd22'),
('01a2cb10-b124-7530-a1b6-11459af9cf67:01a2cb10-b29f-71ac-93b1-fe0d4a0f3550'),
('01a2cb10-b124-7530-a1b6-11459af9cf67:01a2cb10-b29f-71ac-93b2-03e194445189'),
('01a2cb10-d504-72cb-bde3-0fb4e1883c93:01a2cb10-d814-75b7-84b4-58129df5407a'),
('01a2cb10-d504-72cb-bde3-0fb4e1883c93:01a2cb10-d907-71bb-9820-76aa4836ef41');
/*!40000 ALTER TABLE `sync_job_records` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_jobs`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_jobs` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `connection` varchar(64) NOT NULL,
  `project` varchar(200) DEFAULT NULL,
  `requester` varchar(64) NOT NULL,
  `traceId` varchar(32) NOT NULL,
  `queue` varchar(64) DEFAULT NULL,
  `priority` int(11) NOT NULL,
  `windowEndsAt` bigint(20) DEFAULT NULL,
  `status` varchar(32) NOT NULL,
  `stage` varchar(64) NOT NULL,
  `tally` text NOT NULL,
  `waitReason` varchar(64) DEFAULT NULL,
  `waitUntil` bigint(20) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `startedAt` bigint(20) DEFAULT NULL,
  `finishedAt` bigint(20) DEFAULT NULL,
  `pruneAt` bigint(20) DEFAULT NULL,
  `eventTime` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_jobs_status` (`status`),
  KEY `sync_jobs_connectionId_status` (`connectionId`,`status`),
  KEY `sync_jobs_queue_status` (`queue`,`status`),
  KEY `sync_jobs_project` (`project`),
  KEY `sync_jobs_pruneAt` (`pruneAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_jobs` WRITE;
/*!40000 ALTER TABLE `sync_jobs` DISABLE KEYS */;
INSERT INTO `sync_jobs` VALUES
('01a2cb10-b124-7530-a1b6-11459af9cf67','01a2cb10-b0c2-76a5-b4db-cc288c41117c','roster',NULL,'root','fa0374e4d865b66dfefca719eb2cd7a3','KUGpKtg6QCZTZBMROo47EwjCxDm',0,NULL,'completed','reconciling','{\"open\":0,\"held\":0,\"total\":2,\"expected\":2,\"done\":2,\"failed\":0,\"created\":3,\"updated\":0,\"unchanged\":0,\"rejected\":0,\"counts\":{}}',NULL,0,1798703198500,1798703198622,1798703199097,1799307999097,1798703199097,3),
('01a2cb10-d504-72cb-bde3-0fb4e1883c93','01a2cb10-b462-70cb-b58b-fd2498d69e77','orders',NULL,'root','df7d878408ecd00a6c717998a179bf27',NULL,0,NULL,'running','fetching','{\"open\":2,\"held\":0,\"total\":4,\"expected\":4,\"done\":2,\"failed\":0,\"created\":2,\"updated\":0,\"unchanged\":0,\"rejected\":0,\"counts\":{}}',NULL,0,1798703207684,1798703207990,NULL,NULL,1798703208014,2);
/*!40000 ALTER TABLE `sync_jobs` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_limiter_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_limiter_state` (
  `id` varchar(255) NOT NULL,
  `value` mediumtext NOT NULL,
  `expiresAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_limiter_state` WRITE;
/*!40000 ALTER TABLE `sync_limiter_state` DISABLE KEYS */;
INSERT INTO `sync_limiter_state` VALUES
('limiter:marker','{\"format\":1,\"id\":\"925626337792-1798703198.592723-first\"}',253370764800000);
/*!40000 ALTER TABLE `sync_limiter_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_logins`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_logins` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `sealed` mediumtext DEFAULT NULL,
  `renewAt` bigint(20) NOT NULL,
  `attemptedAt` bigint(20) NOT NULL,
  `claimedUntil` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_logins` WRITE;
/*!40000 ALTER TABLE `sync_logins` DISABLE KEYS */;
INSERT INTO `sync_logins` VALUES
('6k-xr0npWEFm9rCJxYJx7YeN0w_','v7FeAHfHJNlwGcOxFMVQjCoiMH2','v1.i5mm8SKvSt5y6eSy.hF6pIbayuyyxy6V9BcYBa-gaYxsiwWd38ByhvSjVRg_6Gp3HzFE.e0u341ub_zAXyyZoEwO4Eg',1798706738748,1798703198748,0,1);
/*!40000 ALTER TABLE `sync_logins` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_memories`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_memories` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `value` mediumtext NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_memories_connectionId` (`connectionId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_memories` WRITE;
/*!40000 ALTER TABLE `sync_memories` DISABLE KEYS */;
INSERT INTO `sync_memories` VALUES
('bATTwwgQZ0LlI-0vbrftiOxf0u7','01a2cb10-b0c2-76a5-b4db-cc288c41117c','{\"pulledAt\":1798703198676,\"fullyPulledAt\":1798703198676}');
/*!40000 ALTER TABLE `sync_memories` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=9 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_migrations` WRITE;
/*!40000 ALTER TABLE `sync_migrations` DISABLE KEYS */;
INSERT INTO `sync_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateSyncTables1798675200100'),
(4,1798675200170,'CreateErasureTables1798675200170'),
(5,1798675200300,'CreateFileTables1798675200300'),
(6,1798675200430,'CreateIfoodTables1798675200430'),
(7,1798675200600,'CreateProjectTables1798675200600'),
(8,1798675200601,'CreateSpendingTable1798675200601');
/*!40000 ALTER TABLE `sync_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_model_spending`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_model_spending` (
  `id` varchar(64) NOT NULL,
  `input` bigint(20) NOT NULL,
  `output` bigint(20) NOT NULL,
  `holds` mediumtext NOT NULL,
  `stoppedAtCap` bigint(20) DEFAULT NULL,
  `updatedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_model_spending_updatedAt` (`updatedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_model_spending` WRITE;
/*!40000 ALTER TABLE `sync_model_spending` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_model_spending` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=18 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_outbox` WRITE;
/*!40000 ALTER TABLE `sync_outbox` DISABLE KEYS */;
INSERT INTO `sync_outbox` VALUES
(12,'sync.events','01a2cb10-d504-72cb-bde3-0fb4e1883c93','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d537-76fa-a2ce-f4e980471078\",\"source\":\"/catraca/sync\",\"type\":\"JobChanged\",\"subject\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"time\":\"2026-12-31T07:46:47.725Z\",\"datacontenttype\":\"application/json\",\"data\":{\"jobId\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"connection\":\"orders\",\"status\":\"queued\",\"needsAttention\":null,\"tasks\":{\"total\":0,\"done\":0,\"failed\":0},\"records\":{\"created\":0,\"updated\":0,\"unchanged\":0,\"rejected\":0},\"version\":1}}',1798703207735,NULL),
(13,'sync.events','01a2cb10-d504-72cb-bde3-0fb4e1883c93','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d664-7018-b36e-d7718ae65f69\",\"source\":\"/catraca/sync\",\"type\":\"JobChanged\",\"subject\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"time\":\"2026-12-31T07:46:48.014Z\",\"datacontenttype\":\"application/json\",\"data\":{\"jobId\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"connection\":\"orders\",\"status\":\"running\",\"needsAttention\":null,\"tasks\":{\"total\":4,\"done\":0,\"failed\":0},\"records\":{\"created\":0,\"updated\":0,\"unchanged\":0,\"rejected\":0},\"version\":2}}',1798703208036,NULL),
(14,'sync.events','01a2cb10-d814-75b7-84b4-58129df5407a','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d828-74ac-bf4b-b4d1e44f81d5\",\"source\":\"/catraca/sync\",\"type\":\"RecordChanged\",\"subject\":\"01a2cb10-d814-75b7-84b4-58129df5407a\",\"time\":\"2026-12-31T07:46:48.479Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"jobId\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"kind\":\"item\",\"account\":\"a\",\"key\":\"a\",\"hash\":\"H-mTPa78wwk5oqpc38jfPDm3FoyC9wFtJrclg-rl3uE\",\"summary\":{},\"version\":1}}',1798703208488,NULL),
(15,'sync.events','WUnkVgy3IfKSAHF-3GAgpMO49_F','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d87b-7592-9d7d-8af70de28f51\",\"source\":\"/catraca/sync\",\"type\":\"QuotaUsed\",\"subject\":\"WUnkVgy3IfKSAHF-3GAgpMO49_F\",\"time\":\"2026-12-31T07:46:48.556Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"hour\":\"2026-12-31T07:00:00.000Z\",\"calls\":1,\"throttles\":0,\"tasks\":1,\"failures\":0,\"records\":1,\"peakQuotaRatio\":0,\"version\":1}}',1798703208571,NULL),
(16,'sync.events','01a2cb10-d907-71bb-9820-76aa4836ef41','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d90d-73fd-ac1b-e8bf88acf8b5\",\"source\":\"/catraca/sync\",\"type\":\"RecordChanged\",\"subject\":\"01a2cb10-d907-71bb-9820-76aa4836ef41\",\"time\":\"2026-12-31T07:46:48.712Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"jobId\":\"01a2cb10-d504-72cb-bde3-0fb4e1883c93\",\"kind\":\"item\",\"account\":\"b\",\"key\":\"b\",\"hash\":\"N3AkSvH7m3whOPDkXTl6tcOJZq8X-qiwOgTblEU6yUY\",\"summary\":{},\"version\":1}}',1798703208717,NULL),
(17,'sync.events','WUnkVgy3IfKSAHF-3GAgpMO49_F','{\"specversion\":\"1.0\",\"id\":\"01a2cb10-d983-7179-bcbd-7489d2ffa75f\",\"source\":\"/catraca/sync\",\"type\":\"QuotaUsed\",\"subject\":\"WUnkVgy3IfKSAHF-3GAgpMO49_F\",\"time\":\"2026-12-31T07:46:48.834Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"hour\":\"2026-12-31T07:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":2,\"peakQuotaRatio\":0,\"version\":2}}',1798703208835,NULL);
/*!40000 ALTER TABLE `sync_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_passages`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_passages` (
  `id` varchar(64) NOT NULL,
  `place` int(11) NOT NULL,
  `text` text NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_passages` WRITE;
/*!40000 ALTER TABLE `sync_passages` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_passages` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_projects`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_projects` (
  `id` varchar(64) NOT NULL,
  `name` varchar(200) NOT NULL,
  `documents` int(11) NOT NULL,
  `characters` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_projects` WRITE;
/*!40000 ALTER TABLE `sync_projects` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_projects` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_records`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_records` (
  `id` varchar(64) NOT NULL,
  `naturalId` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `setId` varchar(64) NOT NULL,
  `kind` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `key` varchar(255) NOT NULL,
  `hash` varchar(64) NOT NULL,
  `json` mediumtext NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `naturalId` (`naturalId`),
  KEY `sync_records_connectionId_id` (`connectionId`,`id`),
  KEY `sync_records_setId_id` (`setId`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_records` WRITE;
/*!40000 ALTER TABLE `sync_records` DISABLE KEYS */;
INSERT INTO `sync_records` VALUES
('01a2cb10-b29e-752d-b333-241f5df0bd22','5Z9ER_5SmRaQduP3SxaDH88U_GL','01a2cb10-b0c2-76a5-b4db-cc288c41117c','c7C-z0id7PjGgsZmIsI5H7duh90','student','default','u-0000001','z-YtTq_Yk-Da32ygRXI1xy998BqOquM8ABNRSbi3J-k','{\"active\":true,\"email\":\"s0000001@campus.example\",\"matricula\":\"0000001\",\"name\":\"João Li\"}',1798703198879,1),
('01a2cb10-b29f-71ac-93b1-fe0d4a0f3550','XRoKZHx1i00yc1H0gYLJwjGK2mB','01a2cb10-b0c2-76a5-b4db-cc288c41117c','c7C-z0id7PjGgsZmIsI5H7duh90','student','default','u-0000002','UaTTpfC5v0X7uZnFGGZ_JoeTLrlt7LZ283T_zVBiwjE','{\"active\":true,\"email\":\"s0000002@campus.example\",\"matricula\":\"0000002\",\"name\":\"Mei Conceição\"}',1798703198879,1),
('01a2cb10-b29f-71ac-93b2-03e194445189','-eyHYfd8om5ZskExGvQabtPgK_E','01a2cb10-b0c2-76a5-b4db-cc288c41117c','c7C-z0id7PjGgsZmIsI5H7duh90','student','default','u-0000003','5Z5F-cjH-i6CpDMJxBeCt59KWO7LMLzmmiEtlLJCk8E','{\"active\":true,\"email\":\"s0000003@campus.example\",\"matricula\":\"0000003\",\"name\":\"Luís D\'Ávila\"}',1798703198879,1),
('01a2cb10-d814-75b7-84b4-58129df5407a','jMRIynQFe3NnUXjQBpjixXN6-2L','01a2cb10-b462-70cb-b58b-fd2498d69e77','Rf0lv1C2RTgWhlWpHCepLct4BUd','item','a','a','H-mTPa78wwk5oqpc38jfPDm3FoyC9wFtJrclg-rl3uE','{\"id\":\"a\",\"total\":10.50}',1798703208479,1),
('01a2cb10-d907-71bb-9820-76aa4836ef41','2ITHa1_T2CSRl9Zq1D-xCKE4xI9','01a2cb10-b462-70cb-b58b-fd2498d69e77','uPE2ZRIeOKa2CxgKN7x-3td4Mmv','item','b','b','N3AkSvH7m3whOPDkXTl6tcOJZq8X-qiwOgTblEU6yUY','{\"id\":\"b\",\"total\":10.50}',1798703208712,1);
/*!40000 ALTER TABLE `sync_records` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_revocations` WRITE;
/*!40000 ALTER TABLE `sync_revocations` DISABLE KEYS */;
INSERT INTO `sync_revocations` VALUES
('01a2cb10-ad65-72f6-bfd2-509f8dda5915',1798703197585);
/*!40000 ALTER TABLE `sync_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_schedules`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_schedules` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `definition` mediumtext NOT NULL,
  `nextRunAt` bigint(20) NOT NULL,
  `lastJobId` varchar(64) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_schedules_connectionId` (`connectionId`),
  KEY `sync_schedules_nextRunAt` (`nextRunAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_schedules` WRITE;
/*!40000 ALTER TABLE `sync_schedules` DISABLE KEYS */;
INSERT INTO `sync_schedules` VALUES
('_dK4MtT-fNwlJptB3iLRMJPd4VU','01a2cb10-b462-70cb-b58b-fd2498d69e77','{\"timeZone\":\"America/Sao_Paulo\",\"name\":\"default\",\"cron\":\"0 6 29 2 *\"}',1835427600000,NULL);
/*!40000 ALTER TABLE `sync_schedules` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_tasks`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_tasks` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `jobId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `step` varchar(64) NOT NULL,
  `params` mediumtext DEFAULT NULL,
  `label` varchar(255) DEFAULT NULL,
  `onceId` varchar(64) DEFAULT NULL,
  `groupId` varchar(64) NOT NULL,
  `afterGroup` tinyint(1) NOT NULL,
  `turn` bigint(20) NOT NULL,
  `state` varchar(16) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  `attempts` int(11) NOT NULL,
  `throttles` int(11) NOT NULL,
  `cause` text DEFAULT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `onceId` (`onceId`),
  KEY `sync_tasks_jobId_state_turn` (`jobId`,`state`,`turn`),
  KEY `sync_tasks_state_dueAt` (`state`,`dueAt`),
  KEY `sync_tasks_groupId_state` (`groupId`,`state`)
) ENGINE=InnoDB AUTO_INCREMENT=9 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_tasks` WRITE;
/*!40000 ALTER TABLE `sync_tasks` DISABLE KEYS */;
INSERT INTO `sync_tasks` VALUES
(7,'01a2cb10-d504-72cb-bde3-0fb4e1883c93','c','start',NULL,NULL,NULL,'ufLmKtLch-XTRao4lr0FSFpBy_e',0,2,'running',1798703223119,0,0,NULL,2),
(8,'01a2cb10-d504-72cb-bde3-0fb4e1883c93','d','start',NULL,NULL,NULL,'EhkiDmx4nReEZLJRpmKZp7HvDud',0,2,'running',1798703223119,0,0,NULL,2);
/*!40000 ALTER TABLE `sync_tasks` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_tombstones`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_tombstones` (
  `id` varchar(64) NOT NULL,
  `hash` varchar(64) NOT NULL,
  `erasureId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_tombstones_hash` (`hash`),
  KEY `sync_tombstones_erasureId` (`erasureId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_tombstones` WRITE;
/*!40000 ALTER TABLE `sync_tombstones` DISABLE KEYS */;
INSERT INTO `sync_tombstones` VALUES
('PHyuVltXofdvyNxLO2pjY8ytnGD','aAzdQ2Wopb0MJbz-PeRAP1IOblhpQYrH3VcmTDTHbB8','01a2cb10-ac15-7059-b43c-1b5eff92f0dc');
/*!40000 ALTER TABLE `sync_tombstones` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_webhook_calls`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_webhook_calls` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `body` text NOT NULL,
  `attempts` int(11) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_webhook_calls_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_webhook_calls` WRITE;
/*!40000 ALTER TABLE `sync_webhook_calls` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_webhook_calls` ENABLE KEYS */;
UNLOCK TABLES;
/*!40103 SET TIME_ZONE=@OLD_TIME_ZONE */;

/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
/*!40014 SET FOREIGN_KEY_CHECKS=@OLD_FOREIGN_KEY_CHECKS */;
/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;
/*!40101 SET CHARACTER_SET_CLIENT=@OLD_CHARACTER_SET_CLIENT */;
/*!40101 SET CHARACTER_SET_RESULTS=@OLD_CHARACTER_SET_RESULTS */;
/*!40101 SET COLLATION_CONNECTION=@OLD_COLLATION_CONNECTION */;
/*!40111 SET SQL_NOTES=@OLD_SQL_NOTES */;


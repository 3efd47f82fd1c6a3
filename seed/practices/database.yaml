id: practice-database-access
en:
  title: Querying the database
  summary: Pass values as bound parameters, put writes that belong together in one transaction, and make no network call inside it.
  why: Text joined into SQL is an injection, a failure between two writes leaves half a change, and a slow call in a transaction holds its locks.
  keywords: [database, sql, transaction, orm]
zh:
  title: 查询数据库
  summary: 值一律通过绑定参数传入，相关的写操作放在同一个事务中，事务内不发网络请求。
  why: 拼接 SQL 会导致注入；两次写入之间失败会留下不完整的修改；事务中的慢调用会一直占着锁。
  keywords: [数据库, 事务, 数据表]
ru:
  title: Работа с базой данных
  summary: Передавайте значения параметрами, объединяйте связанные записи в транзакцию и не обращайтесь из неё к сети.
  why: Склейка SQL ведёт к инъекции, сбой между двумя записями оставляет половину изменения, а медленный вызов в транзакции держит блокировки.
  keywords: [база данных, транзакция, sql-запрос]
options:
  - id: option-orm
    standing: sound
    scores: [17, 15, 16, 15, 16]
    keywords: [orm, query builder, entity]
    signs:
      - { in: [js], code: ['(?:from\s*|require\()"(?:@prisma/client|typeorm|sequelize|drizzle-orm|knex|kysely|mongoose)["/]'] }
      - { in: [python], code: ['^\s*(?:from|import) (?:sqlalchemy|sqlmodel|peewee|django\.db)\b'] }
      - { in: [go], code: ['"(?:gorm\.io/gorm|entgo\.io/ent|github\.com/uptrace/bun)"'] }
      - { in: [rust], code: ['^\s*use (?:diesel|sea_orm)::'] }
      - { in: [java], code: ['^import (?:(?:jakarta|javax)\.persistence|org\.springframework\.data\.jpa|org\.jooq)\.'] }
    en:
      title: An ORM or query builder
      summary: Query through the project's models, and load related rows together with their parents.
      why: Values are bound for you, and the shape of each table is declared once.
      risks: Reading a relation inside a loop runs one query for each row. Look at the generated SQL for any list.
    zh:
      title: ORM 或查询构建器
      summary: 通过项目的模型查询，并把关联数据与主记录一起加载。
      why: 参数会自动绑定，每张表的结构只需声明一次。
      risks: 在循环中读取关联会为每一行执行一次查询。凡是列表都应查看生成的 SQL。
    ru:
      title: ORM или построитель запросов
      summary: Обращайтесь к данным через модели проекта и загружайте связанные строки вместе с основными.
      why: Значения привязываются сами, а структура таблицы объявлена один раз.
      risks: Чтение связи в цикле выполняет по запросу на строку. Для списков проверяйте получившийся SQL.
  - id: option-plain-sql
    standing: sound
    scores: [14, 18, 14, 15, 14]
    keywords: [raw sql, prepared statement, driver]
    except: option-orm
    signs:
      - { in: [js], code: ['(?:from\s*|require\()"(?:pg|mysql2(?:/promise)?|better-sqlite3|node:sqlite)"', '\.(?:query|prepare|execute)[(<]'] }
      - { in: [python], code: ['^\s*(?:from|import) (?:sqlite3|psycopg2?|asyncpg|pymysql)\b', '\.(?:execute|executemany|fetch)\('] }
      - { in: [go], code: ['"(?:database/sql|github\.com/(?:jackc/pgx|jmoiron/sqlx)[^"]*)"', '\.(?:Query|QueryRow|Exec)(?:Context)?\('] }
      - { in: [rust], code: ['\bsqlx::query|^\s*use (?:rusqlite|tokio_postgres)::'] }
      - { in: [java], code: ['\.prepareStatement\(|^import org\.springframework\.jdbc\.core\.'] }
    en:
      title: SQL through the driver
      summary: Write SQL with placeholders, and keep the queries for one table in one module.
      why: What runs is what you read, and every feature of the database is at hand.
      risks: Placeholders cannot stand for column names or sort order. Take those from a fixed list.
    zh:
      title: 通过驱动直接写 SQL
      summary: 使用占位符编写 SQL，同一张表的查询放在同一个模块中。
      why: 所见即所执行，数据库的全部功能都可以使用。
      risks: 占位符不能代替列名或排序方向，这些应从固定列表中选取。
    ru:
      title: SQL через драйвер
      summary: Пишите SQL с параметрами и держите запросы к одной таблице в одном модуле.
      why: Выполняется ровно то, что написано, и доступны все возможности базы.
      risks: Параметр не заменит имя столбца или порядок сортировки. Берите их из фиксированного списка.
